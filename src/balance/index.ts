// `fishing-time/balance`: the odds of a round, from simulated first-time players.
import { FIELD_IDS, type FieldId } from '../engine/fields.js';
import { clamp } from '../engine/maths.js';
import { seededRandom } from '../engine/random.js';
import { ReleasedRound, type RoundOptions } from '../engine/released-round.js';
import { Round } from '../engine/round.js';
import type { Rules } from '../engine/rules.js';
import { firstTimer } from './first-timer.js';
import { Odds } from './odds.js';

export type { Odds };

// Browsers and Node both have it, but this folder compiles without the types of either.
declare function setTimeout(callback: (value: unknown) => void): unknown;

/** Each field gets about this much play, in no fewer and no more rounds than these. */
const SECONDS_PLAYED = 7200;
const ROUNDS = [3, 160] as const;
/** It lets other work run this often. */
const SLICE_MS = 25;

export interface EstimateOptions extends Omit<RoundOptions, 'seed' | 'field' | 'best' | 'endless'> {
  /** Stops the work, which then rejects. */
  readonly signal?: { throwIfAborted(): void };
}

/** The score that decides a round: its last, or its highest if reaching the target would have ended it. */
async function playOnce(rules: Rules, breathe: () => Promise<unknown> | undefined): Promise<number> {
  const round = new Round({ ...rules, endOnWin: false });
  const decide = firstTimer()(round, seededRandom(`hands ${rules.seed}`));
  while (!round.over) {
    playOn(round, decide);
    await breathe();
  }
  return rules.endOnWin ? round.best : round.score;
}

function playOn(round: Round, decide: () => Parameters<Round['step']>[0]): void {
  for (let step = 0; step < 1200 && !round.over; step++) round.step(decide());
}

/** Plays a round's options many times, and always on the same seeds. It rejects with a RangeError for one that it cannot read. */
export async function estimate({ signal, ...options }: EstimateOptions = {}): Promise<Odds> {
  let sliceEnd = Date.now() + SLICE_MS;
  const breathe = (): Promise<unknown> | undefined => {
    signal?.throwIfAborted();
    return Date.now() < sliceEnd
      ? undefined
      : new Promise((resolve) => setTimeout(resolve)).then(() => (sliceEnd = Date.now() + SLICE_MS));
  };
  const scores = {} as Record<FieldId, number[]>;
  let warnings: readonly string[] = [];
  for (const field of FIELD_IDS) {
    const { rules } = new ReleasedRound({ ...options, seed: 'none yet', field });
    const rounds = clamp(Math.round(SECONDS_PLAYED / rules.duration), ...ROUNDS);
    scores[field] = [];
    for (let i = 0; i < rounds; i++) scores[field].push(await playOnce({ ...rules, seed: `${field} ${i}` }, breathe));
    warnings = rules.warnings;
  }
  return new Odds(scores, warnings);
}
