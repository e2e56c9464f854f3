/** Reads one kind of value as people type it into a CMS. */
export interface Reader<T> {
  /** What is allowed, for the message when a value is not. */
  readonly allowed: string;
  /** Takes tidied text. Returns undefined for anything not allowed. */
  readonly read: (text: string) => T | undefined;
}

/** Far more than any real value, and little enough that no pattern below is slow on it. */
const MAX_TEXT_LENGTH = 2000;
const WRAPPING = /^[\s\p{Cf}"'`‘-‟′″«»]+|[\s\p{Cf}"'`‘-‟′″«»]+$/gu;

/** Folds full-width digits, odd spaces and typographic minus signs into plain ones. */
function plain(text: string): string {
  return text.normalize('NFKC').toLowerCase().replace(/[−–]/g, '-');
}

/**
 * Returns undefined for a blank value, which means the default, and throws a RangeError that names the setting,
 * the value and what is allowed for any other that cannot be read.
 */
export function readValue<T>(name: string, reader: Reader<T>, value: unknown): T | undefined {
  if (value === null || value === undefined) return undefined;
  const isText = (item: unknown): boolean => Object(item) !== item;
  const legible = Array.isArray(value) ? value.every(isText) : isText(value);
  const raw = legible ? [value].flat().map(String).join(' ') : `[${typeof value}]`;
  if (legible && raw.length <= MAX_TEXT_LENGTH) {
    const text = raw.replace(WRAPPING, '');
    if (/^(null|undefined|)$/i.test(text)) return undefined;
    const result = reader.read(text);
    if (result !== undefined) return result;
  }
  throw new RangeError(`${name}="${raw.length > 60 ? `${raw.slice(0, 60)}…` : raw}" should be ${reader.allowed}`);
}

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
      const value = parseNumber(plain(text).replace(/ ?(points?|pts?\.?)$/, ''));
      return value % 1 ? undefined : within(value, low, high);
    },
  };
}

// Each captures hours, minutes and seconds.
const AS_CLOCK = /^(?:(\d+):(?=[0-5]\d:))?(\d+):([0-5]\d)(?: ?min(?:ute)?s?)?$/;
const WITH_UNITS =
  /^(?:([\d.,]+) ?h(?:(?:ou)?rs?)?\.? ?)?(?:([\d.,]+) ?m(?:in(?:ute)?s?)?[.,]? ?)?(?:(\+?[\d.,' ]*\d) ?(?:s(?:ec(?:ond)?s?)?\.?)?)?$/;

/** A duration in seconds: `90`, `90s`, `1:30`, `2 min` or `1m 30s`. */
export function seconds(low: number, high: number): Reader<number> {
  return {
    allowed: `${low} to ${high} seconds, such as 90, 1:30 or 2 min`,
    read(typed) {
      const text = plain(typed).replace(/\s+/g, ' ');
      const match = AS_CLOCK.exec(text) ?? WITH_UNITS.exec(text);
      const total = match?.slice(1).reduce((sum, part) => sum * 60 + (part ? parseNumber(part) : 0), 0);
      return within(total ?? NaN, low, high);
    },
  };
}

export function oneOf<T extends string>(...words: readonly T[]): Reader<T> {
  return { allowed: `one of ${words.join(', ')}`, read: (text) => words.find((word) => word === plain(text)) };
}

/** A boolean. XHTML editors write one as its own name: `muted="muted"`. */
export function flag(name: string): Reader<boolean> {
  return {
    allowed: 'true or false',
    read(typed) {
      const text = plain(typed);
      if (['true', 'yes', 'on', '1', name].includes(text)) return true;
      return ['false', 'no', 'off', '0'].includes(text) ? false : undefined;
    },
  };
}

export function text(maxLength: number): Reader<string> {
  return {
    allowed: `text of up to ${maxLength} characters`,
    read: (typed) => ([...typed].length <= maxLength ? typed : undefined),
  };
}
