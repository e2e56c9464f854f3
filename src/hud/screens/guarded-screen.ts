import type { PropertyDeclarations } from 'lit';
import { clamp } from '../../engine/maths.js';
import { Screen } from './screen.js';

/** The screen wakes once there has been no press for this long, or for longer if the presses are slow. */
const QUIET_MS = [1200, 6000] as const;
const QUIET_GAPS = 1.6;

/** A screen that appears under a finger which is still tapping. A press counts only after the rhythm has been broken. */
export class GuardedScreen extends Screen {
  static override properties: PropertyDeclarations = { armed: {}, rhythmSeconds: {} };
  /** Until this is true, its controls should be inert. */
  declare armed: boolean;
  /** The time between the presses that came before it. */
  declare rhythmSeconds: number;
  #pressedAt: number | undefined;
  #gapMs = 0;
  #timer = 0;

  constructor() {
    super();
    this.addEventListener('pointerdown', () => this.#pressed());
  }

  override get primary(): HTMLElement | null {
    return this.armed ? super.primary : null;
  }

  override connectedCallback(): void {
    super.connectedCallback();
    this.#wait();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    clearTimeout(this.#timer);
  }

  override press(held: boolean): void {
    this.#pressed();
    super.press(held);
  }

  #pressed(): void {
    const now = performance.now();
    this.#gapMs = now - (this.#pressedAt ?? now);
    this.#pressedAt = now;
    this.#wait();
  }

  #wait(): void {
    if (this.armed) return;
    clearTimeout(this.#timer);
    const quietMs = Math.max(this.#gapMs, this.rhythmSeconds * 1000) * QUIET_GAPS;
    this.#timer = setTimeout(
      () => {
        this.armed = true;
        void this.updateComplete.then(() => this.request({ type: 'focus' }));
      },
      clamp(quietMs, ...QUIET_MS),
    );
  }
}
