import type { Outcome } from '../events.js';
import { STEPS_PER_SECOND } from '../maths.js';
import { ReleasedRound, type RoundOptions } from '../released-round.js';
import { VERSIONS } from '../rulesets/released.js';
import { playAgain, type Refusal } from './check.js';
import { FORMAT, labelOf } from './format.js';

export type VerifyOptions = Omit<RoundOptions, 'best' | 'endless'>;

interface Verified extends Pick<Outcome, 'result' | 'score' | 'catches' | 'stars' | 'field'> {
  readonly ok: true;
  /** How long the round was played, without pauses. `endOnWin` and catches that add time make it differ from `duration`. */
  readonly seconds: number;
  readonly rulesVersion: number;
  readonly warnings: readonly string[];
}

export type Verdict = Verified | Refusal;

/**
 * Plays a replay's inputs again by the caller's rules, and gives the score that they earn. The replay chooses only
 * the field and the version of the rules, unless the caller fixes those too. It never throws.
 */
export function verifyReplay(replay: unknown, options: VerifyOptions): Verdict {
  const played = playAgain(replay, {
    format: FORMAT,
    versions: VERSIONS,
    begin({ version, field }) {
      const chosen = { rulesVersion: options?.rulesVersion ?? version, field: options?.field ?? field };
      const round = new ReleasedRound({ ...options, ...chosen, endless: false });
      return [round, labelOf(round.rules)];
    },
  });
  if (!played.ok) return played;
  const { outcome, rules, steps } = played.game;
  const { result, score, catches, stars, field } = outcome!;
  return {
    ok: true,
    result,
    score,
    catches,
    stars,
    field,
    seconds: steps / STEPS_PER_SECOND,
    rulesVersion: rules.ruleset.version,
    warnings: rules.warnings,
  };
}
