import type { Boat } from '../engine/boat.js';
import { STEP_SECONDS } from '../engine/maths.js';
import type { Input } from '../engine/round.js';

/** Gathers what every device does between steps, and hands it out one step at a time. */
export class Controls {
  /** A place on the field to steer to, as a mouse gives. */
  goalX: number | undefined;
  /** Direction by key or finger. The newest wins. */
  readonly #held = new Map<string | number, number>();
  /** A hold that may have ended before any step saw it. */
  #nudge = 0;
  #presses = 0;

  get pressWaiting(): boolean {
    return this.#presses > 0;
  }

  hold(source: string | number, direction: number): void {
    this.#held.set(source, (this.#nudge = direction));
    this.goalX = undefined;
  }

  release(source: string | number): void {
    this.#held.delete(source);
  }

  press(): void {
    this.#presses++;
  }

  /** For when the end of a hold may never be heard. */
  clear(): void {
    this.#held.clear();
    this.#nudge = this.#presses = 0;
    this.goalX = undefined;
  }

  read({ tipX, speed }: Boat): Input {
    const gap = (this.goalX ?? tipX) - tipX;
    const toGoal = Math.abs(gap) > speed * STEP_SECONDS ? Math.sign(gap) : 0;
    const steer = [...this.#held.values()].pop() ?? (this.#nudge || toGoal);
    const press = this.pressWaiting;
    this.#nudge = 0;
    if (press) this.#presses--;
    return { steer, press };
  }
}
