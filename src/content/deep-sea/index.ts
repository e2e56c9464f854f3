import type { DrawnSpecies } from '../species.js';
import { anglerfish } from './anglerfish.js';
import { barracuda } from './barracuda.js';
import { clock } from './clock.js';
import { lobster } from './lobster.js';
import { squid } from './squid.js';
import { treasureChest } from './treasure-chest.js';

/** Six more catches, for the `species` property of a game and the `species` option of the engine. */
export const DEEP_SEA: readonly DrawnSpecies[] = [clock, squid, barracuda, anglerfish, lobster, treasureChest].map(
  // They share the built-in species' turns, so that the rare ones stay rare.
  (species) => ({ ...species, own: false }),
);
