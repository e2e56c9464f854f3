import type { SpeciesDefinition } from '../engine/index.js';

/** Six more catches, for the `species` property of a game and the `species` option of the engine. */
export const DEEP_SEA: readonly SpeciesDefinition[] = [];
