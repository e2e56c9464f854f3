import { STEPS_PER_SECOND } from '../../engine/maths.js';

/** A longer gap between frames is a stall, which the round sits out. */
const STALL_MS = 250;
/** Frame times are rounded, and a step that is this nearly due is due. */
const SLACK_STEPS = 1e-6;

export interface Looped {
  step(): void;
  /** `alpha` is how far the frame is into the last step, and `frameMs` the time since the last frame. */
  draw(alpha: number, frameMs: number): void;
  /** Whether the player is waiting to see a press. */
  urgent(): boolean;
  /** 1 is real time. */
  speed(): number;
}

/** Steps at a fixed rate and draws at the display's. */
export class Loop {
  #frame = 0;
  #lastMs: number | undefined;
  #dueSteps = 0;
  readonly #game: Looped;

  constructor(game: Looped) {
    this.#game = game;
  }

  start(): void {
    this.stop();
    this.#frame = requestAnimationFrame(this.#tick);
  }

  stop(): void {
    cancelAnimationFrame(this.#frame);
    this.#frame = this.#dueSteps = 0;
    this.#lastMs = undefined;
  }

  readonly #tick = (nowMs: number): void => {
    const frame = (this.#frame = requestAnimationFrame(this.#tick));
    const elapsedMs = nowMs - (this.#lastMs ?? nowMs);
    this.#lastMs = nowMs;
    if (elapsedMs <= STALL_MS) this.#dueSteps += (elapsedMs * STEPS_PER_SECOND * this.#game.speed()) / 1000;

    // A press borrows the next step, so that it shows in this frame on a fast display too.
    let steps = Math.floor(this.#dueSteps + SLACK_STEPS);
    if (!steps && this.#game.urgent()) steps = 1;
    for (; steps > 0; steps--) {
      this.#dueSteps--;
      this.#game.step();
      // The step ended the round, or a listener stopped or restarted it.
      if (this.#frame !== frame) return;
    }
    this.#game.draw(this.#dueSteps, elapsedMs);
  };
}
