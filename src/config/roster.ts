import { REEF_IDS } from '../content/reef/numbers.js';
import type { Species } from '../content/species.js';
import { readDefinition, type Catalogue, type SpeciesDefinition } from './definition.js';
import { someOf } from './readers.js';
import { valueOrThrow, type Reader } from './values.js';

export const MAX_DEFINITIONS = 200;

const someIds = someOf(REEF_IDS, { classic: REEF_IDS, none: [] });

/** Gives `classic`, `none`, or ids with spaces between them. */
export const rosterReader: Reader<string> = {
  allowed: someIds.allowed,
  read(typed) {
    const ids = someIds.read(typed);
    return ids && (ids.length === REEF_IDS.length ? 'classic' : ids.join(' ') || 'none');
  },
};

function byId(a: Species, b: Species): number {
  if (a.id === b.id) return 0;
  return a.id < b.id ? -1 : 1;
}

/** The species that swim in a round: the chosen built-in ones, then the host's own. */
export function buildRoster(
  roster: string,
  definitions: readonly SpeciesDefinition[],
  catalogue: Catalogue,
): Species[] {
  if (definitions.length > MAX_DEFINITIONS) throw new RangeError(`species has more than ${MAX_DEFINITIONS} entries`);
  const chosen = catalogue.species.filter(({ id }) => roster === 'classic' || roster.split(' ').includes(id));
  // The order decides the round, and a server should not have to list them just as the page does.
  const own = definitions.map((definition) => valueOrThrow(readDefinition(definition, catalogue))).sort(byId);
  return [...new Map([...chosen, ...own].map((species) => [species.id, species])).values()];
}
