import type { PropertyDeclarations } from 'lit';
import { Screen } from './screen.js';

/** The screen wakes after this long, and only once the last taps of the round have stopped for a moment. */
const GUARD_MS = 1100;
const QUIET_MS = 450;

/** A screen that appears under a finger which is still tapping. */
export class GuardedScreen extends Screen {
  static override properties: PropertyDeclarations = { armed: {} };
  /** Until this is true, its controls should be inert. */
  declare armed: boolean;
  #armAt = 0;
  #timer = 0;

  constructor() {
    super();
    this.addEventListener('pointerdown', () => this.#wait(QUIET_MS));
  }

  override get primary(): HTMLElement | null {
    return this.armed ? super.primary : null;
  }

  override connectedCallback(): void {
    super.connectedCallback();
    this.#wait(GUARD_MS);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    clearTimeout(this.#timer);
  }

  override press(held: boolean): void {
    this.#wait(QUIET_MS);
    super.press(held);
  }

  #wait(ms: number): void {
    if (this.armed) return;
    const now = performance.now();
    this.#armAt = Math.max(this.#armAt, now + ms);
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => {
      this.armed = true;
      void this.updateComplete.then(() => this.request({ type: 'focus' }));
    }, this.#armAt - now);
  }
}
