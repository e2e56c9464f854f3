import { Boat } from './boat.js';
import type { Cast } from './cast.js';
import { rushStart } from './dealer.js';
import type { Emit, Outcome, RoundEvent } from './events.js';
import { BIG_POINTS, type Fish } from './fish.js';
import { Hook } from './hook.js';
import type { MakeFish } from './lanes.js';
import { STEP_SECONDS, STEPS_PER_SECOND } from './maths.js';
import { labelOf, seal } from './replay/format.js';
import { Recorder } from './replay/recorder.js';
import type { Rules } from './rules.js';
import { Scoring } from './scoring.js';
import { Spawner } from './spawner.js';
import { starsFor } from './stars.js';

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

/** How a mode makes its own kinds of fish and hook. */
export interface Makers {
  readonly fish?: MakeFish;
  readonly hook?: (boat: Boat, scoring: Scoring, emit: Emit) => Hook;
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

  /** Whether the water stood still in the last step, as it does for a moment when a big catch lands. */
  frozen = false;

  #freezeSteps = 0;
  #events: RoundEvent[] = [];
  readonly #rushStep: number;
  protected readonly recorder = new Recorder();
  protected readonly scoring: Scoring;
  protected readonly spawner: Spawner;

  constructor(rules: Rules, { best, endless }: Occasion = {}, make: Makers = {}) {
    const emit: Emit = (event) => this.#events.push(event);
    this.rules = rules;
    this.endless = !!endless;
    this.scoring = new Scoring(rules, best ?? 0, !endless, emit);
    this.spawner = new Spawner(rules, this.endless, this.scoring, emit, make.fish);
    const { deal } = rules.ruleset.tuning;
    this.#rushStep = deal && !endless ? Math.round(rushStart(deal, rules.duration) * STEPS_PER_SECOND) : Infinity;
    this.boat = new Boat(rules);
    this.hook = make.hook?.(this.boat, this.scoring, emit) ?? new Hook(rules, this.boat, this.scoring, emit);
  }

  get fish(): readonly Fish[] {
    return this.spawner.fish;
  }

  get score(): number {
    return this.scoring.score;
  }

  get best(): number {
    return this.scoring.best;
  }

  /** For a record that has been set elsewhere since the round began. */
  set best(best: number) {
    this.scoring.best = best;
  }

  /** Seconds. */
  get timeLeft(): number {
    return this.#stepsLeft / STEPS_PER_SECOND;
  }

  /** Whether the last rush has begun. */
  get inRush(): boolean {
    return this.steps >= this.#rushStep;
  }

  get over(): boolean {
    return !!this.outcome;
  }

  /** The fish that a cast made this long from now would hook, if the boat stays where it is. */
  aim(seconds = 0): Fish | undefined {
    return this.foresee(seconds)?.fish;
  }

  /** The same cast in full, with where it would end. Undefined if none could be made then. */
  foresee(seconds = 0): Cast | undefined {
    const steps = Math.max(0, Math.round(seconds * STEPS_PER_SECOND));
    return this.over ? undefined : this.hook.foresee(this.fish, steps, this.#freezeSteps);
  }

  /** Plays 1/60 s and returns what happened, in order. Once the round is over it does nothing. */
  step({ steer = 0, press = false }: Partial<Input> = {}): RoundEvent[] {
    const events: RoundEvent[] = (this.#events = []);
    if (this.outcome) return events;
    this.steps++;

    this.frozen = this.#freezeSteps > 0;
    if (this.frozen) this.#freezeSteps--;
    this.spawner.step(STEP_SECONDS, this.frozen);
    this.hook.step(press, this.fish);
    if (events.some((event) => event.type === 'catch' && event.points >= BIG_POINTS)) {
      this.#freezeSteps = this.rules.ruleset.tuning.hook.freezeSteps;
    }
    if (this.steps === this.#rushStep) events.push({ type: 'rush' });
    // Leaving out steering that does nothing keeps the replay short.
    const { leeway, state } = this.hook;
    const way = (leeway && Math.sign(steer)) || 0;
    this.boat.step(way * leeway, leeway ? 'IDLE' : state);
    if (!this.endless) this.recorder.add(way, press);

    // A catch in the air has been won, and may yet buy more time.
    if (!this.#stepsLeft) this.hook.land();
    const stepsLeft = this.#stepsLeft;
    if (!stepsLeft || (this.rules.endOnWin && !this.endless && this.scoring.reachedTarget)) this.#finish();
    else if (stepsLeft % STEPS_PER_SECOND === 0) events.push({ type: 'tick', timeLeft: this.timeLeft });
    return events;
  }

  get #stepsLeft(): number {
    return this.endless
      ? Infinity
      : Math.round((this.rules.duration + this.scoring.bonusSeconds) * STEPS_PER_SECOND) - this.steps;
  }

  #finish(): void {
    const { score, best, catches } = this.scoring;
    const { winScore, seed, field } = this.rules;
    const stars = starsFor(score, this.rules);
    this.outcome = {
      result: stars ? 'win' : 'lose',
      score,
      stars,
      winScore,
      best,
      catches: Object.fromEntries(catches),
      seed,
      field: field.id,
      replay: seal(labelOf(this.rules), this.recorder.finish()),
    };
    this.#events.push({ type: 'gameover', ...this.outcome });
  }
}
