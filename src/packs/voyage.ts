// The entry of voyage.js.
import { ABYSS } from '../content/abyss/index.js';
import { ICE } from '../content/ice/index.js';
import { KELP } from '../content/kelp/index.js';
import { definePack } from './pack.js';

definePack('fishing-voyage', { places: [KELP, ICE, ABYSS] });
