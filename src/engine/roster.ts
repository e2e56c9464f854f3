import { SPECIES } from '../species/index.js';
import { PARCEL } from '../species/parcel.js';
import type { Species } from '../species/species.js';
import type { Reader } from './values.js';

/** A new species, or the changes to a built-in one that has the same id. */
export type SpeciesDefinition = Partial<Species> & Pick<Species, 'id'>;

const IDS = SPECIES.map(({ id }) => id);

/** `classic`, `none`, or built-in ids with spaces or commas between them. */
export const rosterReader: Reader<readonly string[]> = {
  allowed: `classic, none, or a list of ${IDS.join(', ')}`,
  read(text) {
    const words = text
      .toLowerCase()
      .split(/[\s,;]+/)
      .filter(Boolean);
    if (!words.every((word) => [...IDS, 'classic', 'none'].includes(word))) return undefined;
    return IDS.filter((id) => words.includes(id) || words.includes('classic'));
  },
};

const NEW_SPECIES: Omit<Species, 'id' | 'name'> = {
  points: 0,
  rarity: 'uncommon',
  strength: 20,
  escapeRate: 2,
  lanes: ['upper', 'middle', 'deep'],
  speed: [80, 120],
  cooldown: 8,
  spawnWeight: 8,
  cap: 2,
  size: [72, 72],
  art: PARCEL,
};

/** The species that swim in a round: the chosen built-in ones, then the host's own. */
export function buildRoster(ids: readonly string[] = IDS, definitions: readonly SpeciesDefinition[] = []): Species[] {
  const roster = new Map(SPECIES.filter(({ id }) => ids.includes(id)).map((species) => [species.id, species]));
  for (const definition of definitions) {
    const builtIn = SPECIES.find(({ id }) => id === definition.id);
    roster.set(definition.id, { name: definition.id, ...NEW_SPECIES, ...builtIn, ...definition });
  }
  return [...roster.values()];
}
