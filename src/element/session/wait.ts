import type { Refusal } from './seeds.js';

/** The wait before a round, for the host's seed or a pack's script. */
export class Wait {
  /** Why the last round that was asked for did not begin. */
  refusal: Refusal | undefined;
  /** Whether a pause has been asked for meanwhile. */
  paused = false;
  #waiting: AbortController | undefined;

  get pending(): boolean {
    return !!this.#waiting;
  }

  /** Calls `done` with the seed, or with nothing if it was refused, unless the wait is cancelled first. */
  begin(ask: (signal: AbortSignal) => Promise<string | Refusal>, done: (seed?: string) => void): void {
    this.paused = false;
    // An impatient click must not spend a second seed.
    if (this.#waiting) return;
    this.refusal = undefined;
    const { signal } = (this.#waiting = new AbortController());
    void ask(signal).then((answer) => {
      if (signal.aborted) return;
      this.cancel();
      if (typeof answer === 'string') return done(answer);
      this.refusal = answer;
      done();
    });
  }

  cancel(): void {
    this.#waiting?.abort();
    this.#waiting = this.refusal = undefined;
  }
}
