import type { Fish } from './fish.js';
import { lerp, sine } from './maths.js';

export const THROW_STEPS = 33;
export const ARC_HEIGHT = 90;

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
  ) {
    this.#fromX = fish.x;
    this.#fromY = fish.y;
  }

  /** Runs from 0 to 1 over the throw. */
  get t(): number {
    return this.#steps / THROW_STEPS;
  }

  get stepsLeft(): number {
    return THROW_STEPS - this.#steps;
  }

  step(): void {
    this.#steps++;
    const { fish, t } = this;
    fish.x = lerp(this.#fromX, this.toX, t);
    fish.y = lerp(this.#fromY, this.toY, t) - sine(t * Math.PI) * this.arcHeight;
  }
}
