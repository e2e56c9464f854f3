import type { LitElement } from 'lit';
import type { Screen } from '../hud/screen.js';
import type { GameState } from './events.js';
import type { Follower } from './round-controller.js';

const SCROLL_PX = 80;

/** Moves the focus between screens, but only while the game has it. It never scrolls the page. */
export class FocusController implements Follower {
  /** The command whose button should have the focus when the next screen appears, in place of its main one. */
  returnTo: string | undefined;
  #state: GameState = 'ready';
  readonly #host: LitElement;

  constructor(host: LitElement) {
    this.#host = host;
  }

  get stage(): HTMLElement | null | undefined {
    return this.#host.shadowRoot?.querySelector('.stage');
  }

  get screen(): Screen | null | undefined {
    return this.stage?.querySelector('.screen:not(div)');
  }

  /** The control of the game's own that has the focus. */
  get control(): HTMLElement | undefined {
    return this.#controls.find((control) => control === this.#host.shadowRoot?.activeElement);
  }

  /** In a window that has lost the focus, moving it could pull it back. */
  get held(): boolean {
    return this.#host.matches(':focus-within') && this.#host.ownerDocument.hasFocus();
  }

  /** Takes the focus from wherever it is. */
  take(): void {
    this.stage?.focus({ preventScroll: true });
  }

  /** Holds the focus on the stage while the control that has it goes away. */
  park(): void {
    if (this.held) this.take();
  }

  /** Puts the focus where the next press should go. */
  settle(): void {
    const opener = this.#controls.find(({ dataset }) => this.returnTo && dataset.command === this.returnTo);
    this.returnTo = undefined;
    if (this.held) (opener ?? this.screen?.primary ?? this.stage)?.focus({ preventScroll: true });
  }

  /** Does for a gamepad what Tab and the arrow keys do. `by` is -1 or 1. */
  move(by: number, vertical: boolean): void {
    const { control } = this;
    if (control?.matches('[type=range]') && !vertical) {
      (control as HTMLInputElement).stepUp(by);
      control.dispatchEvent(new Event('change', { bubbles: true }));
      return;
    }
    if (control && vertical) {
      const { scrollTop } = control;
      control.scrollTop += by * SCROLL_PX;
      if (control.scrollTop !== scrollTop) return;
    }
    const controls = this.#controls;
    controls.at((controls.indexOf(control!) + by) % controls.length)?.focus({ focusVisible: true });
  }

  stateChanged(state: GameState): void {
    // The host's slotted content stays where it is on a reset() that changes nothing.
    if (state !== this.#state || this.control) this.park();
    this.#state = state;
  }

  get #controls(): HTMLElement[] {
    return [...(this.stage?.querySelectorAll<HTMLElement>(':is(button, input, [tabindex="0"]):not([inert] *)') ?? [])];
  }
}
