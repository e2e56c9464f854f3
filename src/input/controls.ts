import type { Boat } from '../engine/boat.js';
import { STEP_SECONDS } from '../engine/maths.js';
import type { Input } from '../engine/round.js';

/** A key's code, a pointer's id, or the name of a pad's button. */
type Source = string | number;

/** Gathers what every device does between steps, and hands it out one step at a time. */
export class Controls {
  /** A place on the field to steer to, as a mouse gives. */
  goalX: number | undefined;
  /** Direction by source. The newest wins. */
  readonly #steering = new Map<Source, number>();
  readonly #pressing = new Set<Source>();
  /** A hold that may have ended before any step saw it. */
  #nudge = 0;
  #presses = 0;

  get pressWaiting(): boolean {
    return this.#presses > 0;
  }

  /** Whether the reel button is down, on any device. */
  get pressing(): boolean {
    return this.#pressing.size > 0;
  }

  hold(source: Source, direction: number): void {
    this.#steering.set(source, (this.#nudge = direction));
    this.goalX = undefined;
  }

  /** With a source, the button stays down until that source is released. */
  press(source?: Source): void {
    this.#presses++;
    if (source !== undefined) this.#pressing.add(source);
  }

  release(source: Source): void {
    this.#steering.delete(source);
    this.#pressing.delete(source);
  }

  /** For when the end of a hold may never be heard. */
  clear(): void {
    this.#steering.clear();
    this.#pressing.clear();
    this.#nudge = this.#presses = 0;
    this.goalX = undefined;
  }

  read({ tipX, speed }: Boat): Input {
    const gap = (this.goalX ?? tipX) - tipX;
    const toGoal = Math.abs(gap) > speed * STEP_SECONDS ? Math.sign(gap) : 0;
    const steer = [...this.#steering.values()].pop() ?? (this.#nudge || toGoal);
    const press = this.pressWaiting;
    this.#nudge = 0;
    if (press) this.#presses--;
    return { steer, press };
  }
}
