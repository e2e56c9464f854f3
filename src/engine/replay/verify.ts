import type { Outcome } from '../events.js';
import { FIELD_IDS, type FieldId } from '../fields.js';
import { ReleasedRound, type RoundOptions } from '../released-round.js';
import type { Round } from '../round.js';
import { RULESETS } from '../rulesets/released.js';
import { digest, FIRST_STEER, FIRST_WAIT, FORMAT, rulesDigest, seedDigest, SYMBOLS } from './format.js';

/** Above the longest round there can be with a new input at every step. An hour of fast tapping is 55,000. */
export const MAX_REPLAY_LENGTH = 1_000_000;

export type VerifyOptions = Omit<RoundOptions, 'best' | 'endless'>;

export type Verdict =
  | ({ readonly ok: true; readonly rulesVersion: number; readonly warnings: readonly string[] } & Pick<
      Outcome,
      'result' | 'score' | 'catches' | 'stars' | 'field'
    >)
  | { readonly ok: false; readonly reason: string };

const refuse = (reason: string): Verdict => ({ ok: false, reason });

/** Plays the inputs on the round, and returns whether they end exactly when it does. */
function playInputs(round: Round, inputs: string): boolean {
  const input = { steer: 0, press: false };
  for (const symbol of inputs) {
    const value = SYMBOLS.indexOf(symbol);
    if (value >= FIRST_STEER) {
      input.steer = value - FIRST_STEER - 1;
      continue;
    }
    for (let left = value % FIRST_WAIT; left >= 0; left--) {
      if (round.over) return false;
      input.press = value < FIRST_WAIT && !left;
      round.step(input);
    }
  }
  return round.over;
}

/**
 * Plays a replay's inputs again by the caller's rules, and gives the score that they earn. The replay chooses only
 * the field and the version of the rules, unless the caller fixes those too. It never throws.
 */
export function verifyReplay(replay: unknown, options: VerifyOptions): Verdict {
  if (typeof replay !== 'string') return refuse('The replay is not text.');
  if (replay.length > MAX_REPLAY_LENGTH) return refuse(`The replay is longer than ${MAX_REPLAY_LENGTH} characters.`);
  // Mail and editors break long lines.
  const parts = replay.replace(/\s+/g, '').split('.', 8);
  const [format = '', version, field = '', seed, rules, inputs = '', checksum] = parts;
  if (!/^ft\d+$/.test(format)) return refuse('This is not a replay.');
  if (format !== FORMAT) return refuse('The replay is in an unknown format version.');
  const whole = parts.length === 7 && checksum === digest(parts.slice(0, 6).join('.'));
  if (parts.length > 2 && !RULESETS.some((ruleset) => `${ruleset.version}` === version))
    return refuse('The replay is from an unknown version of the rules.');
  if (!whole || /[^\w-]/.test(inputs) || !FIELD_IDS.includes(field as FieldId))
    return refuse('The replay is cut short or garbled.');

  let round: Round;
  try {
    const rulesVersion = options?.rulesVersion ?? version;
    round = new ReleasedRound({
      ...options,
      rulesVersion,
      field: options?.field ?? (field as FieldId),
      endless: false,
    });
  } catch (error) {
    return refuse(`The options cannot be used: ${(error as Error).message}.`);
  }
  if (version !== `${round.rules.ruleset.version}`) return refuse('The replay is from another version of the rules.');
  if (seed !== seedDigest(round.rules)) return refuse('The replay is for another seed.');
  if (rules !== rulesDigest(round.rules)) return refuse('The replay was played by other rules.');
  if (field !== round.rules.field.id) return refuse('The replay was played on another field.');
  if (!playInputs(round, inputs)) return refuse('The inputs do not last as long as the round.');
  const { result, score, catches, stars } = round.outcome!;
  return {
    ok: true,
    result,
    score,
    catches,
    stars,
    field,
    rulesVersion: round.rules.ruleset.version,
    warnings: round.rules.warnings,
  };
}
