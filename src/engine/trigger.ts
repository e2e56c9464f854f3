import type { Tuning } from './rulesets/ruleset.js';

/** Tells a press meant as a cast from the taps left over from a fight. */
export class Trigger {
  #quietSteps = 0;
  #guardSteps = 0;

  readonly #tuning: Tuning['hook'];

  constructor(tuning: Tuning['hook']) {
    this.#tuning = tuning;
  }

  /** Starts to treat the present burst as left over. */
  guard(): void {
    this.#guardSteps = this.#tuning.leftoverSteps;
  }

  /** Called once a step. Returns whether to cast. */
  step(press: boolean, idle: boolean): boolean {
    if (idle && this.#guardSteps) {
      this.#guardSteps = this.#quietSteps < this.#tuning.burstGapSteps ? this.#guardSteps - 1 : 0;
    }
    this.#quietSteps = press ? 0 : this.#quietSteps + 1;
    return press && idle && !this.#guardSteps;
  }
}
