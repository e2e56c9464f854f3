import type { Fish } from './fish.js';
import { lerp, sine } from './maths.js';

/** The flight of a catch from the hook into the boat. */
export class Throw {
  #steps = 0;
  readonly #fromX: number;
  readonly #fromY: number;

  constructor(
    readonly fish: Fish,
    readonly toX: number,
    readonly toY: number,
    readonly arcHeight: number,
    readonly totalSteps: number,
  ) {
    this.#fromX = fish.x;
    this.#fromY = fish.y;
  }

  /** Runs from 0 to 1 over the throw. */
  get t(): number {
    return this.#steps / this.totalSteps;
  }

  get stepsLeft(): number {
    return this.totalSteps - this.#steps;
  }

  step(): void {
    this.#steps++;
    const { fish, t } = this;
    fish.x = lerp(this.#fromX, this.toX, t);
    fish.y = lerp(this.#fromY, this.toY, t) - sine(t * Math.PI) * this.arcHeight;
  }
}
