import type { Art } from '../species/art.js';
import { SPECIES } from '../species/index.js';
import { PARCEL } from '../species/parcel.js';
import { LANES, RARITIES, type Species } from '../species/species.js';
import { clamp } from './maths.js';
import { flag, number, oneOf, pair, seconds, someOf, text, wholeNumber } from './readers.js';
import { readValue, type Reader } from './values.js';

/** A new species, or the changes to a built-in one that has the same id. Any value may also be given as text. */
export type SpeciesDefinition = {
  readonly [Field in keyof Species]?:
    Species[Field] | string | null | (Field extends 'speed' | 'size' ? number : never);
} & { /** The same as `id`. */ readonly species?: string };

const READERS: Readonly<Record<string, Reader<unknown>>> = {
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

/** Seconds between two of a kind, by rarity. */
const COOLDOWNS = [3, 8, 20, 45, 90];

function kebabCase(name: string): string {
  const bare = name
    .normalize('NFKD')
    .replace(/[\u0300-\u036f'’]/g, '')
    .normalize()
    .toLowerCase();
  return bare.match(/[\p{L}\p{M}\p{N}]+/gu)?.join('-') ?? name;
}

/** Numbers that play well: what costs points comes up by itself, and the rest fights harder the more it is worth. */
function defaultsFor({ points = 0, rarity = 'uncommon' }: Partial<Species>): Omit<Species, 'id' | 'name' | 'points'> {
  return {
    rarity,
    strength: points < 0 ? 0 : clamp(10 + points / 8, 10, 45),
    escapeRate: 2,
    lanes: ['upper', 'middle', 'deep'],
    speed: [80, 120],
    cooldown: COOLDOWNS[RARITIES.indexOf(rarity)]!,
    spawnWeight: 16,
    cap: 2,
    size: [76, 76],
    art: PARCEL,
  };
}

/** Completes a definition. Throws a RangeError that names the first field that is missing or cannot be read. */
export function readDefinition(definition: SpeciesDefinition): Species {
  // Attributes, props and JSON spell one field as escape-rate, escaperate or escapeRate.
  const given = new Map(
    Object.entries(Object(definition) as object).map(([key, value]) => [
      key.toLowerCase().replace(/[-_]/g, ''),
      value as unknown,
    ]),
  );
  if (!given.has('spawnweight')) given.set('spawnweight', given.get('weight'));
  const fields: Record<string, unknown> = {};
  for (const [field, reader] of Object.entries(READERS)) {
    const value = readValue(field.replace(/[A-Z]/, '-$&').toLowerCase(), reader, given.get(field.toLowerCase()));
    if (value !== undefined) fields[field] = value;
  }
  const read = fields as Partial<Species>;
  const id = kebabCase(readValue('species', text(200), given.get('species') ?? given.get('id')) ?? read.name ?? '');
  const builtIn = SPECIES.find((species) => species.id === id);
  const { name, points } = { ...builtIn, ...read };
  if (name === undefined) throw new RangeError('name is missing');
  if (points === undefined) throw new RangeError('points is missing');
  const base = builtIn ?? defaultsFor(read);
  const names = (given.get('names') ?? (name === builtIn?.name ? builtIn.names : undefined)) as Species['names'];
  return { ...base, ...read, id, name, points, names, art: (given.get('art') as Art | undefined) ?? base.art };
}
