/** Reads one kind of value as people type it into a CMS. */
export interface Reader<T> {
  /** What is allowed, for the message when a value is not. */
  readonly allowed: string;
  /** Takes tidied text. Returns undefined for anything not allowed. */
  readonly read: (text: string) => T | undefined;
  /** Takes an object or an array as it is. An array that this leaves is read as its items with spaces between them. */
  readonly readObject?: (value: object) => T | undefined;
  /** Free text keeps its letter case, and any quote that is not one of a pair round it. */
  readonly free?: boolean;
}

/** Why a value was refused. */
export interface Problem {
  /** The attribute's name. */
  readonly field: string;
  readonly message: string;
}

export type Reading<T> =
  { readonly value: T; readonly problem?: never } | { readonly value?: never; readonly problem: Problem };

/** A value, or the text that someone would type for it. `null` and `undefined` mean the default. */
export type Typed<T> = T | string | null | undefined;

/** Far more than any real value but free text, and little enough that no pattern is slow on it. */
const MAX_TEXT_LENGTH = 2000;
const MAX_QUOTED_LENGTH = 60;

const SPACE_OR_QUOTE = /[\s\p{Cf}"'`‘-‟′″«»]+/u.source;
const WRAPPING = RegExp(`^${SPACE_OR_QUOTE}|${SPACE_OR_QUOTE}$`, 'gu');
const QUOTED = /^["'‘-‟«»](?<inner>[^"“-‟]*)["'‘-‟′″«»]$/;
const MINUTES_WITH_PRIME = /^(?<minutes>\d+)['’′]$/;
const BLANK = /^(null|undefined|)$/i;

function tidy(raw: string, free: boolean | undefined): string | undefined {
  if (free) return raw.trim().replace(QUOTED, '$<inner>').trim();
  if (raw.length > MAX_TEXT_LENGTH) return undefined;
  // Folds full-width digits, odd spaces and typographic minus signs into plain ones.
  return raw
    .replace(MINUTES_WITH_PRIME, '$<minutes> min')
    .replace(WRAPPING, '')
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[−–]/g, '-')
    .replace(/\s+/g, ' ');
}

/** The text that would be typed for a value. The extra 0 keeps the number 1.125 from being read as 1,125. */
function spell(value: unknown): string {
  return typeof value === 'number' ? `${value}`.replace(/\.\d{3}$/, '$&0') : String(value);
}

/** `win-score` for `winScore`. */
export function attributeName(property: string): string {
  return property.replace(/[A-Z]/g, '-$&').toLowerCase();
}

/** The value is undefined for a blank, which means the default. */
export function readValue<T>(field: string, reader: Reader<T>, given: unknown): Reading<T | undefined> {
  // What frameworks give for a number that they could not work out, or for `condition && text`.
  if (Number.isNaN(given) || (reader.free && given === false)) return { value: undefined };
  const whole = typeof given === 'object' && given ? reader.readObject?.(given) : undefined;
  if (whole !== undefined) return { value: whole };
  const items: unknown[] = Array.isArray(given) ? given : [given];
  const primitive = items.every((item) => Object(item) !== item);
  const raw = primitive ? items.map(spell).join(' ') : `[${typeof given}]`;
  const text = primitive ? tidy(raw, reader.free) : undefined;
  if (text !== undefined) {
    if (BLANK.test(text)) return { value: undefined };
    const value = reader.read(text);
    if (value !== undefined) return { value };
  }
  const shown = raw.length > MAX_QUOTED_LENGTH ? `${raw.slice(0, MAX_QUOTED_LENGTH)}…` : raw;
  return { problem: { field, message: `${field}="${shown}" should be ${reader.allowed}` } };
}

/** For callers that must not go on with a default. */
export function valueOrThrow<T>(reading: Reading<T>): T {
  if (reading.problem) throw new RangeError(reading.problem.message);
  return reading.value;
}
