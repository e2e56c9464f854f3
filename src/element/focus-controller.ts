import type { LitElement } from 'lit';
import type { Screen } from '../hud/screen.js';
import type { Follower } from './round-controller.js';

/** Moves the focus between screens, but only while the game has it. It never scrolls the page. */
export class FocusController implements Follower {
  readonly #host: LitElement;

  constructor(host: LitElement) {
    this.#host = host;
  }

  get stage(): HTMLElement | null | undefined {
    return this.#host.shadowRoot?.querySelector('.stage');
  }

  get screen(): Screen | null | undefined {
    return this.stage?.querySelector('.screen');
  }

  /** Takes the focus from wherever it is. */
  take(): void {
    this.stage?.focus({ preventScroll: true });
  }

  /** Holds the focus on the stage while the control that has it goes away. */
  park(): void {
    if (this.#focused) this.take();
  }

  /** Puts the focus where the next press should go. */
  settle(): void {
    if (this.#focused) (this.screen?.primary ?? this.stage)?.focus({ preventScroll: true });
  }

  stateChanged(): void {
    this.park();
  }

  /** `:focus-within` is false in a window that has lost focus, where moving it could pull it back. */
  get #focused(): boolean {
    return this.#host.matches(':focus-within') && this.#host.ownerDocument.hasFocus();
  }
}
