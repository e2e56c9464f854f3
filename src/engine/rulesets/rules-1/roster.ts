// Rules 1's reading of a host's species, quirks and all: its replays verify only against the sea that they had.
import { FIELD_READERS, idFrom, readFields } from '../../../config/definition.js';
import { number } from '../../../config/number-readers.js';
import { complete, type Catalogue } from '../../../config/own-species.js';
import { someOf, withRanges } from '../../../config/readers.js';
import { compareTexts, MAX_DEFINITIONS, type Roster } from '../../../config/roster.js';
import { readValue, valueOrThrow, type Reader } from '../../../config/values.js';
import { LANES } from '../../../content/species.js';

const PAIR_SEPARATOR = / ?(?:to|[-x×]|,(?= |\d\d)| ) ?/;
const WORD_RANGE = /(?<from>\w+) to (?<to>\w+)/g;

/** Whatever can be read as one number is one: 90,60 is 90.6. */
function pair(low: number, high: number): Reader<readonly [number, number]> {
  const { read, allowed } = number(low, high);
  return {
    allowed: `${allowed}, or two of them`,
    read(text) {
      const numbers = read(text) ? [read(text)] : text.replace(/ ?px/g, '').split(PAIR_SEPARATOR).map(read);
      const [first, second = first] = numbers;
      return numbers.length > 2 || numbers.includes(undefined) ? undefined : [first!, second!];
    },
  };
}

const READERS = {
  ...FIELD_READERS,
  lanes: withRanges(someOf(LANES, { all: LANES }), LANES, WORD_RANGE),
  speed: pair(1, 2000),
  size: pair(1, 600),
};

/** Any definition with a built-in species' id or name changes it, and of two with one id the later wins. */
export function readRoster(typed: unknown, definitions: readonly unknown[], catalogue: Catalogue): Roster {
  const all = catalogue.species.map(({ id }) => id);
  const reader = withRanges(someOf(all, { classic: all, none: [] }), all, WORD_RANGE);
  const ids = valueOrThrow(readValue('roster', reader, typed)) ?? all;
  const warnings: string[] = [];
  const own = definitions.slice(0, MAX_DEFINITIONS).flatMap((definition, i) => {
    const fields = readFields(definition, READERS);
    const id = idFrom(fields.value?.species ?? fields.value?.id ?? fields.value?.name ?? '');
    const builtIn = catalogue.species.find((species) => species.id === id);
    const { value, problem } = fields.problem ? fields : complete(fields.value, builtIn, catalogue);
    if (problem) warnings.push(`Skipped species ${i + 1}: ${problem.message}.`);
    return value ?? [];
  });
  const swimming = [
    ...catalogue.species.filter(({ id }) => ids.includes(id)),
    ...own.sort((a, b) => compareTexts(a.id, b.id)),
  ];
  return { roster: [...new Map(swimming.map((species) => [species.id, species])).values()], warnings };
}
