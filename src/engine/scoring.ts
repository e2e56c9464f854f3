import type { Species } from '../content/species.js';
import type { Emit, ScoreDetail } from './events.js';
import type { Fish } from './fish.js';
import type { Rules } from './rules.js';

const ESCAPE_SHARE = 1 / 2;
const EVADE_SHARE = 1 / 4;

function penaltyFor({ points }: Species, share: number): number {
  return Math.max(0, Math.floor(points * share));
}

/** The score, the best score and the haul. */
export class Scoring {
  score = 0;
  /** Whether the score has been at the target at any time. */
  reachedTarget = false;
  readonly catches = new Map<string, number>();
  /** What catches have added to the clock. They can at most double a round, so that every round ends. */
  bonusSeconds = 0;
  readonly #spareSeconds: number;
  readonly #winScore: number;
  readonly #emit: Emit;

  constructor(
    { winScore, duration }: Rules,
    public best: number,
    readonly setsRecords: boolean,
    emit: Emit,
  ) {
    this.#winScore = winScore;
    this.#spareSeconds = duration;
    this.#emit = emit;
  }

  landed({ id, name, points, seconds: offered = 0 }: Species): void {
    const seconds = Math.min(offered, this.#spareSeconds - this.bonusSeconds);
    this.bonusSeconds += seconds;
    this.catches.set(id, (this.catches.get(id) ?? 0) + 1);
    this.#emit({ type: 'catch', species: id, name, points, ...(seconds && { seconds }) });
    this.#add(points, 'catch', id);
  }

  escaped(species: Species): void {
    const penalty = penaltyFor(species, ESCAPE_SHARE);
    this.#emit({ type: 'escape', species: species.id, name: species.name, penalty });
    this.#add(-penalty, 'escape', species.id);
  }

  evaded({ species, x, y }: Fish): void {
    const penalty = penaltyFor(species, EVADE_SHARE);
    this.#emit({ type: 'evade', penalty, x, y });
    this.#add(-penalty, 'evade', species.id);
  }

  #add(delta: number, reason: ScoreDetail['reason'], species: string): void {
    if (!delta) return;
    const score = (this.score += delta);
    if (delta > 0 && this.setsRecords) this.best = Math.max(this.best, score);
    this.#emit({ type: 'score', score, delta, reason, species, best: this.best });
    if (score >= this.#winScore && !this.reachedTarget) {
      this.reachedTarget = true;
      this.#emit({ type: 'target' });
    }
  }
}
