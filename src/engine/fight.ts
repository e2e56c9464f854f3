import type { Fish } from './fish.js';
import { STEP_SECONDS, STEPS_PER_SECOND } from './maths.js';
import type { Tuning } from './rulesets/ruleset.js';

const BREAKING_POINT = 100;

/** The tug between the player's taps and one hooked catch. */
export class Fight {
  escapeProgress = 0;
  #steps = 0;
  /** The steps at which taps counted. */
  readonly #taps: number[] = [];

  readonly #tuning: Tuning['fight'];

  constructor(
    readonly fish: Fish,
    readonly ropeAtBite: number,
    tuning: Tuning['fight'],
  ) {
    this.#tuning = tuning;
  }

  /** Trash does not fight. */
  get resists(): boolean {
    return this.fish.species.strength > 0;
  }

  /** What the power bar shows: 1 is safe, and at 0 the fish breaks free. */
  get power(): number {
    return Math.max(0, 1 - this.escapeProgress / BREAKING_POINT);
  }

  /** Returns whether the press counted as a reel tap. */
  step(press: boolean): boolean {
    const { strength, escapeRate } = this.fish.species;
    const { maxTapsPerSecond, reelPower } = this.#tuning;
    this.#steps++;
    this.escapeProgress += strength * escapeRate * STEP_SECONDS;
    if (!press || !this.resists) return false;
    // A sliding second, not a least gap: uneven taps under the limit all count.
    if (this.#steps - (this.#taps.at(-maxTapsPerSecond) ?? -Infinity) < STEPS_PER_SECOND) return false;
    this.#taps.push(this.#steps);
    this.escapeProgress = Math.max(0, this.escapeProgress - reelPower);
    return true;
  }
}
