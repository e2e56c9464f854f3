/** Reads one kind of value as people type it into a CMS. */
export interface Reader<T> {
  /** What is allowed, for the message when a value is not. */
  readonly allowed: string;
  /** Takes tidied text. Returns undefined for anything not allowed. */
  readonly read: (text: string) => T | undefined;
  /** Free text keeps its letter case, and any quote that is not one of a pair round it. */
  readonly free?: boolean;
}

/** Far more than any real value but free text, and little enough that no pattern is slow on it. */
const MAX_TEXT_LENGTH = 2000;
const WRAPPING = /^[\s\p{Cf}"'`‘-‟′″«»]+|[\s\p{Cf}"'`‘-‟′″«»]+$/gu;
const QUOTED = /^["'‘-‟«»]([^"“-‟]*)["'‘-‟′″«»]$/;

function tidy(raw: string, free: boolean | undefined): string | undefined {
  if (free) return raw.trim().replace(QUOTED, '$1').trim();
  if (raw.length > MAX_TEXT_LENGTH) return undefined;
  // Folds full-width digits, odd spaces and typographic minus signs into plain ones. A lone prime is minutes.
  return raw
    .replace(/^(\d+)['’′]$/, '$1 min')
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

/**
 * Returns undefined for a blank value, which means the default, and throws a RangeError that names the setting,
 * the value and what is allowed for any other that cannot be read.
 */
export function readValue<T>(name: string, reader: Reader<T>, value: unknown): T | undefined {
  // What frameworks give for a number that they could not work out, or for `condition && text`.
  if (Number.isNaN(value) || (reader.free && value === false)) return undefined;
  const items: unknown[] = Array.isArray(value) ? value : [value];
  const legible = items.every((item) => Object(item) !== item);
  const raw = legible ? items.map(spell).join(' ') : `[${typeof value}]`;
  const text = legible ? tidy(raw, reader.free) : undefined;
  if (text !== undefined) {
    if (/^(null|undefined|)$/i.test(text)) return undefined;
    const result = reader.read(text);
    if (result !== undefined) return result;
  }
  throw new RangeError(`${name}="${raw.length > 60 ? `${raw.slice(0, 60)}…` : raw}" should be ${reader.allowed}`);
}
