import leven from 'leven';
import { LANES, RARITIES, type Species } from '../content/species.js';
import { number, pair, seconds, wholeNumber } from './number-readers.js';
import { flag, oneOf, pictureAddress, someOf, text, withRanges } from './readers.js';
import { attributeName, readValue, type Reader, type Reading } from './values.js';

/** A new species, or the changes to a built-in one. Any value may also be given as text. */
export type SpeciesDefinition = {
  readonly [Field in keyof Species]?:
    Species[Field] | string | null | (Field extends 'speed' | 'size' ? number : never);
} & { /** Its id. That of a built-in species changes that species. */ readonly species?: string };

/** A definition's fields, read but not completed. */
export type Fields = Partial<Species> & {
  readonly species?: string;
  /** Whether it has a field for a picture, even a blank one. A server's definitions may have none. */
  readonly pictured?: boolean;
};

const LANE_RANGE = /(?<from>[a-z]+) ?(?: to |-|\.\.+) ?(?<to>[a-z]+)/g;

/** The fields that can be typed. */
export const FIELD_READERS: Readonly<Record<string, Reader<unknown>>> = {
  species: text(200),
  name: text(60),
  points: wholeNumber(-1_000_000, 1_000_000),
  rarity: oneOf(...RARITIES),
  strength: number(0, 1000),
  escapeRate: number(0, 100),
  lanes: withRanges(someOf(LANES, { all: LANES }), LANES, LANE_RANGE),
  speed: pair(1, 2000),
  cooldown: seconds(0, 3600),
  spawnWeight: number(0, 1000),
  cap: wholeNumber(1, 99),
  size: pair(1, 600),
  schools: flag('schools'),
  walks: flag('walks'),
  seconds: seconds(0, 600),
  // Room for a picture of a few megabytes as a data: URL.
  src: pictureAddress,
  emoji: text(16),
  icon: text(16),
  facing: oneOf('left', 'right'),
};

/** The fields that only an object can have. */
export const OBJECT_FIELDS = ['names', 'art'] as const;

/** Attributes, props and JSON spell one field as escape-rate, escaperate or escapeRate. */
const squash = (key: string): string => key.toLowerCase().replace(/[-_ ]/g, '');
const KNOWN = [...Object.keys(FIELD_READERS), ...OBJECT_FIELDS];
const KNOWN_KEYS = new Set([...KNOWN, 'id', 'weight', 'own'].map(squash));

const ACCENTS_AND_APOSTROPHES = /[\u0300-\u036f'’]/g;
const WORDS = /[\p{L}\p{M}\p{N}]+/gu;

/** `cafe-creme` for `Café Crème`. */
export function idFrom(name: string): string {
  const bare = name.normalize('NFKD').replace(ACCENTS_AND_APOSTROPHES, '').normalize().toLowerCase();
  return bare.match(WORDS)?.join('-') ?? name;
}

/** Reads a definition's fields, or names the first that cannot be read. */
export function readFields(definition: unknown, readers = FIELD_READERS): Reading<Fields> {
  const given = new Map(
    Object.entries(Object(definition) as object).map(([key, value]) => [squash(key), value as unknown]),
  );
  if (!given.has('spawnweight')) given.set('spawnweight', given.get('weight'));
  const fields: Record<string, unknown> = {};
  for (const [field, reader] of Object.entries({ ...readers, id: text(200) })) {
    const { value, problem } = readValue(attributeName(field), reader, given.get(squash(field)));
    if (problem) return { problem };
    if (value !== undefined) fields[field] = value;
  }
  for (const field of OBJECT_FIELDS) if (given.get(field)) fields[field] = given.get(field);
  const pictured = given.get('src') !== undefined || given.get('emoji') !== undefined;
  return { value: { ...fields, pictured, own: given.get('own') !== false } };
}

function nearestField(typed: string): string {
  return KNOWN.map(attributeName).sort((a, b) => leven(typed, a) - leven(typed, b))[0]!;
}

/** A sentence for each field that the game does not have. */
export function unknownFields(definition: unknown): string[] {
  const keys = typeof definition === 'object' ? Object.keys(definition ?? {}) : [];
  return keys
    .filter((key) => !KNOWN_KEYS.has(squash(key)))
    .map((key) => key.slice(0, 40))
    .map((key) => `there is no field "${key}". Did you mean "${nearestField(key.toLowerCase())}"?`);
}
