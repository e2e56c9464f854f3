import type { Species } from '../species/species.js';
import { FIELDS, type Field, type FieldId } from './fields.js';
import type { SpeciesDefinition } from './definition.js';
import { flag, oneOf, seconds, text, wholeNumber } from './readers.js';
import { buildRoster, rosterReader } from './roster.js';
import { readValue } from './values.js';

/** A value, or the text that someone would type for it. `null` and `undefined` mean the default. */
export type Typed<T> = T | string | null | undefined;

export interface RoundOptions {
  readonly seed: string | number;
  readonly field?: FieldId;
  /** Seconds. */
  readonly duration?: Typed<number>;
  readonly winScore?: Typed<number>;
  readonly endOnWin?: Typed<boolean>;
  readonly roster?: Typed<readonly string[]>;
  readonly species?: readonly SpeciesDefinition[];
  /** The best score so far, for events to report. It does not change the round. */
  readonly best?: number;
  /** No clock and no end, and the best score stays as it is. */
  readonly endless?: boolean;
}

/** The options, read and completed. */
export interface Rules {
  readonly seed: string;
  readonly field: Field;
  readonly duration: number;
  readonly winScore: number;
  readonly endOnWin: boolean;
  readonly roster: readonly Species[];
}

export const RULE_DEFAULTS = { duration: 120, winScore: 500, endOnWin: false };

export const RULE_READERS = {
  seed: text(128),
  duration: seconds(5, 3600),
  winScore: wholeNumber(1, 1_000_000),
  endOnWin: flag('end-on-win'),
};

/** Throws a RangeError for an option that cannot be read: a server must not check a round by rules it did not mean. */
export function readRules(options: RoundOptions): Rules {
  const seed = readValue('seed', RULE_READERS.seed, options.seed);
  if (seed === undefined) throw new RangeError('A seed is required');
  return {
    seed,
    field: FIELDS[readValue('field', oneOf(...(Object.keys(FIELDS) as FieldId[])), options.field) ?? 'desktop'],
    duration: readValue('duration', RULE_READERS.duration, options.duration) ?? RULE_DEFAULTS.duration,
    winScore: readValue('winScore', RULE_READERS.winScore, options.winScore) ?? RULE_DEFAULTS.winScore,
    endOnWin: readValue('endOnWin', RULE_READERS.endOnWin, options.endOnWin) ?? RULE_DEFAULTS.endOnWin,
    roster: buildRoster(readValue('roster', rosterReader, options.roster), options.species ?? []),
  };
}
