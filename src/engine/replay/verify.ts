import type { Outcome } from '../events.js';
import { ReleasedRound, type RoundOptions } from '../released-round.js';
import { VERSIONS } from '../rulesets/released.js';
import { playAgain, type Refusal } from './check.js';
import { FORMAT, labelOf } from './format.js';

export type VerifyOptions = Omit<RoundOptions, 'best' | 'endless'>;

export type Verdict =
  | ({ readonly ok: true; readonly rulesVersion: number; readonly warnings: readonly string[] } & Pick<
      Outcome,
      'result' | 'score' | 'catches' | 'stars' | 'field'
    >)
  | Refusal;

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
  const { outcome, rules } = played.game;
  const { result, score, catches, stars, field } = outcome!;
  return {
    ok: true,
    result,
    score,
    catches,
    stars,
    field,
    rulesVersion: rules.ruleset.version,
    warnings: rules.warnings,
  };
}
