import type { Reader } from './values.js';

/** Three digits after a separator make it a thousands mark; any other count makes it a decimal one. */
function parseNumber(text: string): number {
  const [, sign, whole = '', , decimal, fraction = ''] =
    /^([+-]?) ?([1-9]\d{0,2}(?:,\d\d(?=,))?([.,'’ _])\d{3}(?:\3\d{3})*|\d*)(?:([.,])(\d+))?$/.exec(text) ?? [];
  return whole || decimal ? Number(`${sign}${whole.replace(/\D/g, '')}.${fraction}0`) + 0 : NaN;
}

function within(value: number, low: number, high: number): number | undefined {
  return value >= low && value <= high ? value : undefined;
}

export function wholeNumber(low: number, high: number): Reader<number> {
  return {
    allowed: `a whole number from ${low} to ${high}`,
    read(text) {
      const value = parseNumber(text.replace(/ ?(points?|pts?\.?)$/, ''));
      return value % 1 ? undefined : within(value, low, high);
    },
  };
}

export function number(low: number, high: number): Reader<number> {
  return { allowed: `a number from ${low} to ${high}`, read: (text) => within(parseNumber(text), low, high) };
}

/** Two numbers, as in `80-120`, `80 to 120` or `90x60`, or one that serves as both. */
export function pair(low: number, high: number): Reader<readonly [number, number]> {
  const { read, allowed } = number(low, high);
  return {
    allowed: `${allowed}, or two of them`,
    read(text) {
      const numbers = read(text)
        ? [read(text)]
        : text
            .replace(/ ?px/g, '')
            .split(/ ?(?:to|[-x×]|,(?= |\d\d)| ) ?/)
            .map(read);
      const [first, second = first] = numbers;
      return numbers.length > 2 || numbers.includes(undefined) ? undefined : [first!, second!];
    },
  };
}

/** Any of these words, however they are spelled with spaces, hyphens or commas. `groups` are words for several. */
export function someOf<T extends string>(
  words: readonly T[],
  groups: Readonly<Record<string, readonly T[]>>,
): Reader<readonly T[]> {
  const squash = (text: string): string => text.replace(/[\s\p{P}|+]/gu, '');
  const meanings = new Map<string, readonly T[]>([
    ...words.map((word) => [squash(word), [word]] as const),
    ...Object.entries(groups),
  ]);
  const pattern = RegExp([...meanings.keys()].join('|'), 'g');
  return {
    allowed: `${Object.keys(groups).join(', ')}, or a list of ${words.join(', ')}`,
    read(text) {
      // The words are in order, so `upper to deep` names all from one to the other.
      const list = squash(
        text.replace(
          /(\w+) to (\w+)/g,
          (range, from: T, to: T) => words.slice(words.indexOf(from) >>> 0, words.indexOf(to) + 1).join() || range,
        ),
      );
      const found = list.match(pattern);
      if (found?.join('') !== list) return undefined;
      return words.filter((word) => found.some((each) => meanings.get(each)?.includes(word)));
    },
  };
}

// Each captures hours, minutes and seconds.
const AS_CLOCK = /^(?:(\d+):(?=[0-5]\d:))?(\d+):([0-5]\d)(?: ?(?:min(?:ute)?s?|s(?:ec(?:ond)?s?)?))?$/;
const WITH_UNITS =
  /^(?:([\d.,]+) ?h(?:(?:ou)?rs?)?\.? ?)?(?:([\d.,]+) ?m(?:in(?:ute)?s?)?[.,]? ?)?(?:(\+?[\d.,' ]*\d) ?(?:s(?:ec(?:ond)?s?)?\.?)?)?$/;

/** A duration in seconds: `90`, `90s`, `1:30`, `2 min` or `1m 30s`. */
export function seconds(low: number, high: number): Reader<number> {
  return {
    allowed: `${low} to ${high} seconds, such as 90, 1:30 or 2 min`,
    read(text) {
      const match = AS_CLOCK.exec(text) ?? WITH_UNITS.exec(text);
      const total = match?.slice(1).reduce((sum, part) => sum * 60 + (part ? parseNumber(part) : 0), 0);
      return within(total ?? NaN, low, high);
    },
  };
}

export function oneOf<T extends string>(...words: readonly T[]): Reader<T> {
  return { allowed: `one of ${words.join(', ')}`, read: (text) => words.find((word) => word === text) };
}

/** A boolean. XHTML editors write one as its own name: `muted="muted"`. */
export function flag(name: string): Reader<boolean> {
  return {
    allowed: 'true or false',
    read(text) {
      if (['true', 'yes', 'on', '1', name].includes(text)) return true;
      return ['false', 'no', 'off', '0'].includes(text) ? false : undefined;
    },
  };
}

export function text(maxLength: number): Reader<string> {
  return {
    allowed: `text of up to ${maxLength} characters`,
    free: true,
    read: (typed) =>
      typed.length <= maxLength || [...typed.slice(0, maxLength * 2 + 1)].length <= maxLength ? typed : undefined,
  };
}
