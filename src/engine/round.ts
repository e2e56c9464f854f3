import { Boat } from './boat.js';
import type { Emit, Outcome, RoundEvent } from './events.js';
import type { Fish } from './fish.js';
import { Hook } from './hook.js';
import { STEPS_PER_SECOND } from './maths.js';
import { seededRandom } from './random.js';
import { Recorder } from './replay/recorder.js';
import type { Rules } from './rules.js';
import { Scoring } from './scoring.js';
import { Spawner } from './spawner.js';

/** The end of the round is near from here on. */
export const URGENT_SECONDS = 10;

/** What the player does during one step. */
export interface Input {
  /** -1 is left and 1 is right. */
  readonly steer: number;
  /** A new press, not a held one. */
  readonly press: boolean;
}

/** What a round is told that does not change the sea. */
export interface Occasion {
  /** The best score so far, for events to report. */
  readonly best?: number;
  /** No clock and no end, and the best score stays as it is. */
  readonly endless?: boolean;
}

/** One round of the game. The same rules and inputs give the same round in any JavaScript engine. */
export class Round {
  readonly rules: Rules;
  readonly endless: boolean;
  readonly boat: Boat;
  readonly hook: Hook;
  /** How many steps have been played. */
  steps = 0;
  /** Set once the round is over. */
  outcome: Outcome | undefined;

  #events: RoundEvent[] = [];
  readonly #recorder = new Recorder();
  readonly #scoring: Scoring;
  readonly #spawner: Spawner;

  constructor(rules: Rules, { best, endless }: Occasion = {}) {
    const emit: Emit = (event) => this.#events.push(event);
    this.rules = rules;
    this.endless = !!endless;
    this.#scoring = new Scoring(rules, best ?? 0, !endless, emit);
    this.#spawner = new Spawner(rules, seededRandom(rules.seed.toLowerCase()), this.#scoring, emit);
    this.boat = new Boat(rules);
    this.hook = new Hook(rules, this.boat, this.#scoring, emit);
  }

  get fish(): readonly Fish[] {
    return this.#spawner.fish;
  }

  get score(): number {
    return this.#scoring.score;
  }

  get best(): number {
    return this.#scoring.best;
  }

  /** For a record that has been set elsewhere since the round began. */
  set best(best: number) {
    this.#scoring.best = best;
  }

  /** Seconds. */
  get timeLeft(): number {
    return this.#stepsLeft / STEPS_PER_SECOND;
  }

  get over(): boolean {
    return !!this.outcome;
  }

  /** Plays 1/60 s and returns what happened, in order. Once the round is over it does nothing. */
  step({ steer = 0, press = false }: Partial<Input> = {}): RoundEvent[] {
    const events: RoundEvent[] = (this.#events = []);
    if (this.outcome) return events;
    this.steps++;

    this.#spawner.step();
    this.hook.step(press, this.fish);
    // Steering does nothing while the line is out, and leaving it out keeps the replay short.
    const way = (this.hook.state === 'IDLE' && Math.sign(steer)) || 0;
    this.boat.step(way, this.hook.state);
    if (!this.endless) this.#recorder.add(way, press);

    // A catch in the air has been won, and may yet buy more time.
    if (!this.#stepsLeft) this.hook.land();
    const stepsLeft = this.#stepsLeft;
    if (!stepsLeft || (this.rules.endOnWin && !this.endless && this.#scoring.reachedTarget)) this.#finish();
    else if (stepsLeft % STEPS_PER_SECOND === 0) events.push({ type: 'tick', timeLeft: this.timeLeft });
    return events;
  }

  get #stepsLeft(): number {
    return this.endless
      ? Infinity
      : Math.round((this.rules.duration + this.#scoring.bonusSeconds) * STEPS_PER_SECOND) - this.steps;
  }

  #finish(): void {
    const { score, best, catches } = this.#scoring;
    const { winScore, seed } = this.rules;
    const replay = this.#recorder.finish(this.rules);
    const result = score >= winScore ? 'win' : 'lose';
    this.outcome = { result, score, winScore, best, catches: Object.fromEntries(catches), seed, replay };
    this.#events.push({ type: 'gameover', ...this.outcome });
  }
}
