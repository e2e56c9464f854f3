import { oneOf } from '../config/readers.js';
import { readValue, valueOrThrow, type Typed } from '../config/values.js';
import { Round, type Occasion } from './round.js';
import { readRules, type RuleOptions } from './rules.js';
import { RULESETS } from './rulesets/released.js';

export interface RoundOptions extends RuleOptions, Occasion {
  /** The newest, unless given. */
  readonly rulesVersion?: Typed<number>;
}

const versionReader = oneOf(...RULESETS.map(({ version }) => `${version}`));

/** A round by any released version of the rules. It throws a RangeError for an option that it cannot read. */
export class ReleasedRound extends Round {
  constructor(options: RoundOptions) {
    const asked = valueOrThrow(readValue('rulesVersion', versionReader, options.rulesVersion));
    const ruleset = RULESETS.find(({ version }) => `${version}` === asked) ?? RULESETS.at(-1)!;
    super(readRules(options, ruleset), options);
  }
}
