import { ABYSS } from '../abyss/index.js';
import { LEGEND as ABYSS_LEGEND } from '../abyss/species/index.js';
import { ICE } from '../ice/index.js';
import { LEGEND as ICE_LEGEND } from '../ice/species/index.js';
import { KELP } from '../kelp/index.js';
import { LEGEND as KELP_LEGEND } from '../kelp/species/index.js';
import { whaleShark } from './species/whale-shark.js';

export { crate } from './species/crate.js';
export { floe } from './species/floe.js';

/** The places beyond the reef. */
export const PLACES = { kelp: KELP, ice: ICE, abyss: ABYSS };
export const LEGENDS = { reef: whaleShark, kelp: KELP_LEGEND, ice: ICE_LEGEND, abyss: ABYSS_LEGEND };
