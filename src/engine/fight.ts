import type { Fish } from './fish.js';
import { STEP_SECONDS, STEPS_PER_SECOND } from './maths.js';
import type { Tuning } from './rulesets/ruleset.js';

const BREAKING_POINT = 100;
/** The share of the way back at which the fight is won. */
const THROW_PROGRESS = 0.78;

/** The tug between the player's taps and one hooked catch. */
export class Fight {
  escapeProgress = 0;
  /** The escape progress that the catch gains each second. */
  pull: number;
  /** Trash does not fight. */
  readonly resists: boolean;
  /** How much rope has to be reeled in. A length, so that a bite at rest length divides by nothing. */
  ropeToWin: number;
  #steps = 0;
  /** The steps at which taps counted. */
  readonly #taps: number[] = [];

  readonly #tuning: Tuning['fight'];

  constructor(
    readonly fish: Fish,
    readonly ropeAtBite: number,
    restLength: number,
    tuning: Tuning['fight'],
  ) {
    const { points, strength, escapeRate } = fish.species;
    this.resists = strength > 0 && (points >= 0 || tuning.hazardsFight);
    this.pull = this.resists ? strength * escapeRate : 0;
    this.ropeToWin = THROW_PROGRESS * (ropeAtBite - restLength);
    this.#tuning = tuning;
  }

  /** What the power bar shows: 1 is safe, and at 0 the fish breaks free. */
  get power(): number {
    return Math.max(0, 1 - this.escapeProgress / BREAKING_POINT);
  }

  /** Whether a press in the next step would count. By a sliding second, not a least gap: uneven taps under the limit all do. */
  get takesTap(): boolean {
    return (
      this.resists && this.#steps + 1 - (this.#taps.at(-this.#tuning.maxTapsPerSecond) ?? -Infinity) >= STEPS_PER_SECOND
    );
  }

  /** Returns whether the press counted as a reel tap. */
  step(press: boolean): boolean {
    const counts = press && this.takesTap;
    this.#steps++;
    this.escapeProgress += this.pull * STEP_SECONDS;
    if (!counts) return false;
    this.#taps.push(this.#steps);
    this.escapeProgress = Math.max(0, this.escapeProgress - this.#tuning.reelPower);
    return true;
  }
}
