import { numbersOf, type Species } from '../content/species.js';
import { readFields, unknownFields } from './definition.js';
import { changedBy, complete, type Catalogue } from './own-species.js';
import { isInRoster } from './roster-reader.js';

export const MAX_DEFINITIONS = 200;

export interface Roster {
  /** The species that swim, in an order that does not depend on how they were listed. */
  readonly roster: readonly Species[];
  /** What was skipped or ignored, and why. */
  readonly warnings: readonly string[];
}

export function compareTexts(a: string, b: string): number {
  if (a === b) return 0;
  return a < b ? -1 : 1;
}

const byNumbers = (a: Species, b: Species): number => compareTexts(numbersOf(a), numbersOf(b));
const byLooks = (a: Species, b: Species): number =>
  compareTexts(a.name, b.name) || byNumbers(a, b) || compareTexts(a.src ?? a.emoji ?? '', b.src ?? b.emoji ?? '');
const isFromPack = (definition: unknown): boolean => (definition as Partial<Species> | null)?.own === false;

/** Gives each species whose id is taken the next free one: `t-shirt-2`. */
function tellApart(list: readonly Species[], others: readonly Species[]): Species[] {
  const taken = new Set(others.map(({ id }) => id));
  const wanted = new Set(list.map(({ id }) => id));
  return list.toSorted(byLooks).map((species) => {
    let { id } = species;
    for (let n = 2; taken.has(id) || (id !== species.id && wanted.has(id)); n++) id = `${species.id}-${n}`;
    taken.add(id);
    return { ...species, id };
  });
}

/**
 * The one reading of a host's species, for the page and the server alike. `chosen` is the `roster` setting. A pack's
 * species, which have `own: false`, count as built-in ones.
 */
export function readRoster(chosen: string, definitions: readonly unknown[], catalogue: Catalogue): Roster {
  const warnings: string[] = [];
  const read = (list: readonly unknown[], builtIns: readonly Species[]): { species: Species; changes?: Species }[] => {
    if (list.length > MAX_DEFINITIONS) warnings.push(`Only the first ${MAX_DEFINITIONS} species are used.`);
    return list.slice(0, MAX_DEFINITIONS).flatMap((definition, i) => {
      const { value: fields, problem: unreadable } = readFields(definition);
      const changes = fields && changedBy(fields, builtIns);
      const { value: species, problem } = fields ? complete(fields, changes, catalogue) : { problem: unreadable };
      const name = (definition as Partial<Species> | null)?.name;
      const label = `species ${i + 1}${typeof name === 'string' ? ` (${name.slice(0, 60)})` : ''}`;
      warnings.push(...unknownFields(definition).map((sentence) => `In ${label}, ${sentence}`));
      if (problem) warnings.push(`Skipped ${label}: ${problem.message}.`);
      return species ? { species, changes } : [];
    });
  };

  // A page may have a pack's tag and list its species too.
  const packs = new Map(
    read(definitions.filter(isFromPack), []).map(({ species }) => [species.id + numbersOf(species), species]),
  );
  const fromPacks = tellApart([...packs.values()], catalogue.species).sort(byNumbers);
  const builtIns = [...catalogue.species, ...fromPacks];
  const entries = read(
    definitions.filter((each) => !isFromPack(each)),
    builtIns,
  );

  for (const word of chosen.split(' ')) {
    if (!/^(-|classic$|none$)/.test(word) && !builtIns.some(({ id }) => id === word))
      warnings.push(`The roster names ${word}, which does not swim in this place.`);
  }
  const known = builtIns.flatMap((builtIn) => {
    const versions = entries.filter(({ changes }) => changes === builtIn).map(({ species }) => species);
    if (versions.length) return tellApart(versions, []).sort(byNumbers);
    return fromPacks.includes(builtIn) || isInRoster(chosen, builtIn.id) ? builtIn : [];
  });
  const own = tellApart(
    entries.filter(({ changes }) => !changes).map(({ species }) => species),
    known,
  );
  // By their numbers, so that a server needs neither the page's order nor its ids and pictures.
  return { roster: [...known, ...own.sort(byNumbers)], warnings };
}
