import { readRules, type RuleOptions } from '../../engine/rules.js';
import { NEWEST } from '../../engine/rulesets/newest.js';
import { makeRuleset } from '../../engine/rulesets/ruleset.js';
import { starScores } from '../../engine/stars.js';

const EMPTY_SEA = makeRuleset(NEWEST, []);

interface Stars {
  /** For one, two and three stars. */
  readonly scores: readonly number[];
  readonly warnings: readonly string[];
}

/** As the game reads them: it passes over scores that are not above the score to win. */
export function readStars(winScore: RuleOptions['winScore'], stars: RuleOptions['stars']): Stars {
  const rules = readRules({ seed: 'any', winScore, stars }, EMPTY_SEA);
  return { scores: starScores(rules), warnings: rules.warnings };
}
