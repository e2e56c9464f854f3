import { REEF_NUMBERS } from '../../content/reef/numbers.js';
import { NEWEST } from './newest.js';
import { makeRuleset, type Ruleset } from './ruleset.js';

/** Every version that has been released, the newest last. Stored replays need them all. */
export const RULESETS: readonly Ruleset[] = [makeRuleset(NEWEST, REEF_NUMBERS)];
