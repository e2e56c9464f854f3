import { SPECIES } from '../species/index.js';
import type { Species } from '../species/species.js';
import { readDefinition, type SpeciesDefinition } from './definition.js';
import { someOf } from './readers.js';

export const MAX_DEFINITIONS = 200;
export const CLASSIC = SPECIES.map(({ id }) => id);
export const rosterReader = someOf(CLASSIC, { classic: CLASSIC, none: [] });

/** The species that swim in a round: the chosen built-in ones, then the host's own. */
export function buildRoster(
  ids: readonly string[] = CLASSIC,
  definitions: readonly SpeciesDefinition[] = [],
): Species[] {
  if (definitions.length > MAX_DEFINITIONS) throw new RangeError(`species has more than ${MAX_DEFINITIONS} entries`);
  // The order decides the round, and a server should not have to list them just as the page does.
  const own = definitions.map(readDefinition).sort((a, b) => +(a.id > b.id) - +(a.id < b.id));
  const all = [...SPECIES.filter(({ id }) => ids.includes(id)), ...own];
  return [...new Map(all.map((species) => [species.id, species])).values()];
}
