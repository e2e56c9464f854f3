import { FIRST_STEER, FIRST_WAIT, SYMBOLS } from './format.js';

/** Writes down the inputs of a round, at about one character a tap. */
export class Recorder {
  #inputs = '';
  #quietSteps = 0;
  #steer = 0;

  add(steer: number, press: boolean): void {
    if (steer !== this.#steer) {
      this.#waitUntil(0);
      this.#inputs += SYMBOLS[FIRST_STEER + 1 + (this.#steer = steer)];
    }
    if (press) {
      this.#waitUntil(FIRST_WAIT - 1);
      this.#inputs += SYMBOLS[this.#quietSteps];
    }
    this.#quietSteps = press ? 0 : this.#quietSteps + 1;
  }

  finish(): string {
    this.#waitUntil(0);
    return this.#inputs;
  }

  /** Writes quiet steps until no more than `left` are unwritten. */
  #waitUntil(left: number): void {
    while (this.#quietSteps > left) {
      const steps = Math.min(this.#quietSteps, FIRST_STEER - FIRST_WAIT);
      this.#inputs += SYMBOLS[FIRST_WAIT + steps - 1];
      this.#quietSteps -= steps;
    }
  }
}
