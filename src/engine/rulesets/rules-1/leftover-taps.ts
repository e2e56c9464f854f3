import type { CastGuard } from '../ruleset.js';

/** Presses closer together than this are one burst. */
const BURST_GAP_STEPS = 24;
/** A player who is still pressing this long after the hook is back means it. */
const LEFTOVER_STEPS = 90;

/** Tells a press meant as a cast from the taps left over from a fight. */
export class LeftoverTaps implements CastGuard {
  #quietSteps = 0;
  #guardSteps = 0;

  bitten(): void {
    this.#guardSteps = LEFTOVER_STEPS;
  }

  allows(press: boolean, idle: boolean): boolean {
    if (idle && this.#guardSteps) {
      this.#guardSteps = this.#quietSteps < BURST_GAP_STEPS ? this.#guardSteps - 1 : 0;
    }
    this.#quietSteps = press ? 0 : this.#quietSteps + 1;
    return !this.#guardSteps;
  }
}
