import { LANES, RARITIES, type Species } from '../content/species.js';
import { number, pair, seconds, wholeNumber } from './number-readers.js';
import { flag, oneOf, someOf, text } from './readers.js';
import { attributeName, readValue, type Reader, type Reading } from './values.js';

/** A new species, or the changes to a built-in one that has the same id. Any value may also be given as text. */
export type SpeciesDefinition = {
  readonly [Field in keyof Species]?:
    Species[Field] | string | null | (Field extends 'speed' | 'size' ? number : never);
} & { /** The same as `id`. */ readonly species?: string };

/** What definitions are completed from. */
export interface Catalogue {
  /** The built-in species. Their order is part of the rules. */
  readonly species: readonly Species[];
  /** Numbers that play well, for a catch of the host's. */
  readonly defaultsFor: (given: Partial<Species>) => Omit<Species, 'id' | 'name' | 'points'>;
}

/** The fields that can be typed. */
export const FIELD_READERS: Readonly<Record<string, Reader<unknown>>> = {
  species: text(200),
  name: text(60),
  points: wholeNumber(-1_000_000, 1_000_000),
  rarity: oneOf(...RARITIES),
  strength: number(0, 1000),
  escapeRate: number(0, 100),
  lanes: someOf(LANES, { all: LANES }),
  speed: pair(1, 2000),
  cooldown: seconds(0, 3600),
  spawnWeight: number(0, 1000),
  cap: wholeNumber(1, 99),
  size: pair(1, 600),
  schools: flag('schools'),
  walks: flag('walks'),
  seconds: seconds(0, 600),
  // Room for a picture of a few megabytes as a data: URL.
  src: text(8_000_000),
  emoji: text(16),
  icon: text(16),
  facing: oneOf('left', 'right'),
};

const ACCENTS_AND_APOSTROPHES = /[\u0300-\u036f'’]/g;
const WORDS = /[\p{L}\p{M}\p{N}]+/gu;

function kebabCase(name: string): string {
  const bare = name.normalize('NFKD').replace(ACCENTS_AND_APOSTROPHES, '').normalize().toLowerCase();
  return bare.match(WORDS)?.join('-') ?? name;
}

export function missing(field: string, what = field): Reading<never> {
  return { problem: { field, message: `${what} is missing` } };
}

/** Completes a definition, or names the first field that is missing or cannot be read. */
export function readDefinition(definition: SpeciesDefinition, catalogue: Catalogue): Reading<Species> {
  // Attributes, props and JSON spell one field as escape-rate, escaperate or escapeRate.
  const given = new Map(
    Object.entries(Object(definition) as object).map(([key, value]) => [
      key.toLowerCase().replace(/[-_]/g, ''),
      value as unknown,
    ]),
  );
  if (!given.has('spawnweight')) given.set('spawnweight', given.get('weight'));
  given.set('species', given.get('species') ?? given.get('id'));
  const fields: Record<string, unknown> = {};
  for (const [field, reader] of Object.entries(FIELD_READERS)) {
    const { value, problem } = readValue(attributeName(field), reader, given.get(field.toLowerCase()));
    if (problem) return { problem };
    if (value !== undefined) fields[field] = value;
  }
  const { species: givenId, ...read } = fields as Partial<Species> & { species?: string };
  const id = kebabCase(givenId ?? read.name ?? '');
  const builtIn = catalogue.species.find((species) => species.id === id);
  const { name, points } = { ...builtIn, ...read };
  if (name === undefined) return missing('name');
  if (points === undefined) return missing('points');
  const base = builtIn ?? catalogue.defaultsFor(read);
  const names = (given.get('names') ?? (name === builtIn?.name ? builtIn.names : undefined)) as Species['names'];
  const art = (given.get('art') ?? base.art) as Species['art'];
  const own = !builtIn && given.get('own') !== false;
  return { value: { ...base, ...read, id, name, points, names, art, own } };
}
