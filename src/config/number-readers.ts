import type { Reader } from './values.js';

/** 1,000 or 1.000.000, with the same mark each time; also India's 1,00,000. */
const GROUPED_DIGITS = /[1-9]\d{0,2}(?:,\d\d(?=,))?(?<mark>[.,'’ _])\d{3}(?:\k<mark>\d{3})*/.source;
const NUMBER = RegExp(`^(?<sign>[+-]?) ?(?<whole>${GROUPED_DIGITS}|\\d*)(?:[.,](?<fraction>\\d+))?$`);
const POINTS_UNIT = / ?(points?|pts?\.?)$/;
const PAIR_SEPARATOR = / ?(?:to|[-x×]|,(?= |\d\d)| ) ?/;

const HOUR_UNIT = /h(?:(?:ou)?rs?)?/.source;
const MINUTE_UNIT = /m(?:in(?:ute)?s?)?/.source;
const SECOND_UNIT = /s(?:ec(?:ond)?s?)?/.source;
const AS_CLOCK = RegExp(
  '^(?:(?<hours>\\d+):(?=[0-5]\\d:))?(?<minutes>\\d+):(?<seconds>[0-5]\\d)' +
    `(?: ?(?:${MINUTE_UNIT}|${SECOND_UNIT}))?$`,
);
const WITH_UNITS = RegExp(
  `^(?:(?<hours>[\\d.,]+) ?${HOUR_UNIT}\\.? ?)?` +
    `(?:(?<minutes>[\\d.,]+) ?${MINUTE_UNIT}[.,]? ?)?` +
    `(?:(?<seconds>\\+?[\\d.,' ]*\\d) ?(?:${SECOND_UNIT}\\.?)?)?$`,
);

/** Three digits after a separator make it a thousands mark; any other count makes it a decimal one. */
function parseNumber(text: string): number {
  const { sign, whole = '', fraction = '' } = NUMBER.exec(text)?.groups ?? {};
  if (!whole && !fraction) return NaN;
  const size = Number(`${whole.replace(/\D/g, '')}.${fraction}0`);
  return sign === '-' && size ? -size : size;
}

function within(value: number, low: number, high: number): number | undefined {
  return value >= low && value <= high ? value : undefined;
}

export function wholeNumber(low: number, high: number): Reader<number> {
  return {
    allowed: `a whole number from ${low} to ${high}`,
    read(text) {
      const value = parseNumber(text.replace(POINTS_UNIT, ''));
      return Number.isInteger(value) ? within(value, low, high) : undefined;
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
      const numbers = read(text) ? [read(text)] : text.replace(/ ?px/g, '').split(PAIR_SEPARATOR).map(read);
      const [first, second = first] = numbers;
      return numbers.length > 2 || numbers.includes(undefined) ? undefined : [first!, second!];
    },
  };
}

/** A duration in seconds: `90`, `90s`, `1:30`, `2 min` or `1m 30s`. */
export function seconds(low: number, high: number): Reader<number> {
  return {
    allowed: `${low} to ${high} seconds, such as 90, 1:30 or 2 min`,
    read(text) {
      const parts = (AS_CLOCK.exec(text) ?? WITH_UNITS.exec(text))?.groups;
      if (!parts) return undefined;
      const count = (unit: string): number => parseNumber(parts[unit] ?? '0');
      return within((count('hours') * 60 + count('minutes')) * 60 + count('seconds'), low, high);
    },
  };
}
