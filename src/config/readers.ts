import type { Reader } from './values.js';

const SEPARATORS = /[\s\p{P}|+]/gu;

const CURLY_QUOTES = /[“-‟″]/g;
const TRAILING_COMMA = /,\s*(?=[\]}])/g;

/** Any of these words, however they are spelled with spaces, hyphens or commas. `groups` are words for several. */
export function someOf<T extends string>(
  words: readonly T[],
  groups: Readonly<Record<string, readonly T[]>>,
): Reader<readonly T[]> {
  const squash = (text: string): string => text.replace(SEPARATORS, '');
  const meanings = new Map<string, readonly T[]>([
    ...words.map((word) => [squash(word), [word]] as const),
    ...Object.entries(groups),
  ]);
  const anyWord = RegExp([...meanings.keys()].join('|'), 'g');
  return {
    allowed: `${Object.keys(groups).join(', ')}, or a list of ${words.join(', ')}`,
    read(text) {
      const list = squash(text);
      const found = list.match(anyWord);
      if (found?.join('') !== list) return undefined;
      return words.filter((word) => found.some((each) => meanings.get(each)?.includes(word)));
    },
  };
}

/** Also takes ranges of words that are in order, such as `upper to deep`. `range` captures a range's two ends. */
export function withRanges<T extends string>(
  reader: Reader<readonly T[]>,
  words: readonly T[],
  range: RegExp,
): Reader<readonly T[]> {
  const spellOut = (typed: string, ...ends: T[]): string => {
    const [first = -1, last = -1] = ends
      .slice(0, 2)
      .map((end) => words.indexOf(end))
      .sort((a, b) => a - b);
    return first < 0 ? typed : words.slice(first, last + 1).join();
  };
  return { ...reader, read: (text) => reader.read(text.replace(range, spellOut)) };
}

/** Long enough for a photo as a `data:` address. */
export const pictureAddress = text(8_000_000);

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
  // A character takes one or two code units, and splitting a huge text into characters would be slow.
  const fits = (typed: string): boolean =>
    typed.length <= maxLength || (typed.length <= maxLength * 2 && [...typed].length <= maxLength);
  return {
    allowed: `text of up to ${maxLength} characters`,
    free: true,
    read: (typed) => (fits(typed) ? typed : undefined),
  };
}

function parseObject(json: string): object | undefined {
  try {
    const parsed: unknown = JSON.parse(json);
    return typeof parsed === 'object' && parsed ? parsed : undefined;
  } catch {
    return undefined;
  }
}

/** An object as it is, or from JSON that may have curled quotes or a comma too many. */
export function json<T>(readObject: (value: object) => T): Reader<T> {
  return {
    allowed: 'JSON',
    free: true,
    readObject,
    read(typed) {
      const parsed = parseObject(typed) ?? parseObject(typed.replace(CURLY_QUOTES, '"').replace(TRAILING_COMMA, ''));
      return parsed && readObject(parsed);
    },
  };
}
