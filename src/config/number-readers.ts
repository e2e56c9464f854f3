import { readValue, type Reader } from './values.js';

/** 1,000 or 1.000.000, with the same mark each time; also India's 1,00,000. */
const GROUPED_DIGITS = /[1-9]\d{0,2}(?:,\d\d(?=,))?(?<mark>[.,'’ _])\d{3}(?:\k<mark>\d{3})*/.source;
const NUMBER = RegExp(`^(?<sign>[+-]?) ?(?<whole>${GROUPED_DIGITS}|\\d*)(?:[.,](?<fraction>\\d+))?$`);
const POINTS_UNIT = / ?(points?|pts?\.?)$/;
/** Between two numbers, unless it could be part of one: a comma before a single digit is a decimal mark. */
const PAIR_SEPARATOR = / ?(?:to|[-x×;/*]|,(?= |\d\d)| ) ?/;
/** 1,200 is one number if it may be that large, while 90,60 and 80,120 are two. */
const THOUSANDS = /^\d[, ]\d{3}$/;
const PAIR_EXTRAS = / ?px|^\[ ?| ?\]$/g;

const SCORE_SEPARATOR = /(?:[ ,;/&-]|and|to)+/g;
/** So that `1,200` is not taken for 1 and 200. */
const MOST_SCORE_RATIO = 100;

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
  const one = number(low, high);
  const fromParts = (parts: readonly unknown[]): readonly [number, number] | undefined => {
    const numbers = parts.map((part) => readValue('', one, part).value);
    const [first, second = first] = numbers;
    return numbers.length > 2 || numbers.includes(undefined) || !first ? undefined : [first, second!];
  };
  return {
    allowed: `${one.allowed}, or two of them`,
    readObject: (value) => (Array.isArray(value) ? fromParts(value) : undefined),

    read(text) {
      const bare = text.replace(PAIR_EXTRAS, '');
      return (THOUSANDS.test(bare) ? fromParts([bare]) : undefined) ?? fromParts(bare.split(PAIR_SEPARATOR));
    },
  };
}

/** Two rising whole numbers, either of which may have thousands marks: `800 1200`, `1,000, 1,500` or `800,1200`. */
export function twoScores(high: number): Reader<readonly number[]> {
  const score = wholeNumber(1, high);
  return {
    allowed: `two rising whole numbers up to ${high}, such as 800 1200`,
    read(text) {
      const bare = text.replace(PAIR_EXTRAS, '');
      // Of all the places where it could be cut in two, only one may make sense.
      const readings = [...bare.matchAll(SCORE_SEPARATOR)]
        .map(
          ({ 0: mark, index }) => [bare.slice(0, index), bare.slice(index + mark.length)].map(score.read) as number[],
        )
        .filter(([first, second]) => first! < second! && (second! < first! * MOST_SCORE_RATIO || !score.read(bare)));
      return readings.length === 1 ? readings[0] : undefined;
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
