import { oneOf } from '../config/readers.js';
import { readValue, valueOrThrow, type Typed } from '../config/values.js';
import { Round, type Occasion } from './round.js';
import { readRules, type RuleOptions } from './rules.js';
import { RELEASES, VERSIONS } from './rulesets/released.js';

export interface RoundOptions extends RuleOptions, Occasion {
  /** The newest, unless given. */
  readonly rulesVersion?: Typed<number>;
  /** `reef`, unless given. */
  readonly place?: Typed<string>;
}

/** A round by any released version of the rules. It throws a RangeError for an option that it cannot read. */
export class ReleasedRound extends Round {
  constructor(options: RoundOptions) {
    const version = valueOrThrow(readValue('rulesVersion', oneOf(...VERSIONS), options.rulesVersion));
    const release = RELEASES.at(version ? VERSIONS.indexOf(version) : -1)!;
    const place = valueOrThrow(readValue('place', oneOf(...Object.keys(release)), options.place));
    super(readRules(options, release[place ?? 'reef']!), options);
  }
}
