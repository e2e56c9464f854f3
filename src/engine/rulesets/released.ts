import { REEF_NUMBERS } from '../../content/reef/numbers.js';
import { NEWEST } from './newest.js';
import { RULES_1 } from './rules-1/index.js';
import { RULES_1_SPECIES } from './rules-1/species.js';
import { makeRuleset, type Ruleset } from './ruleset.js';

/** Every version that has been released, the newest last. Stored replays need them all. */
export const RULESETS: readonly Ruleset[] = [makeRuleset(RULES_1, RULES_1_SPECIES), makeRuleset(NEWEST, REEF_NUMBERS)];
