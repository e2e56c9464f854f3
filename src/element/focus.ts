import type { LitElement } from 'lit';
import type { Command } from '../hud/commands.js';
import type { GameState } from './events.js';
import { holdsFocus } from './page.js';
import type { Session, SessionListener } from './session/session.js';
import type { Nodes } from './view/nodes.js';

const SCROLL_PX = 80;

/** Whether Tab, or Shift+Tab, comes to `other` some time after `from`. */
export const isBeyond = (from: Node, other: Node, backwards: boolean): boolean =>
  !!(
    from.compareDocumentPosition(other) &
    (backwards ? Node.DOCUMENT_POSITION_PRECEDING : Node.DOCUMENT_POSITION_FOLLOWING)
  );

/** Moves the focus between screens, but only while the game has it. It never scrolls the page. */
export class Focus implements SessionListener {
  readonly stage: Nodes['stage'];
  readonly screen: Nodes['screen'];
  /** The panel whose button should have the focus when the next screen appears, in place of its main one. */
  #returnTo: string | undefined;
  #state: GameState = 'ready';
  readonly #host: LitElement;
  readonly #session: Session;

  constructor(host: LitElement, session: Session, { stage, screen }: Nodes) {
    this.stage = stage;
    this.screen = screen;
    this.#host = host;
    this.#session = session;
    session.addListener(this);
  }

  /** The control of the game's own that has the focus. */
  get control(): HTMLElement | undefined {
    return this.#controls.find((control) => control === this.#host.shadowRoot?.activeElement);
  }

  /** Whether Tab, or Shift+Tab, would go from here to something else inside the game. */
  hasStopBeyond(backwards: boolean): boolean {
    return this.#stops.some((stop) => isBeyond(this.#host.shadowRoot!.activeElement!, stop, backwards));
  }

  /** Puts the focus where Tab, or Shift+Tab, would on its way in. */
  enter(backwards: boolean): void {
    this.#stops.at(backwards ? -1 : 0)?.focus();
  }

  /** Takes the focus from wherever it is. */
  take(): void {
    this.stage.value?.focus({ preventScroll: true });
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

  commanded({ type }: Command): void {
    if (type === 'start' || type === 'resume') this.take();
    else if (type === 'focus') this.#settle();
    else if (type === 'open' || type === 'back') {
      this.#park();
      this.#returnTo = this.#session.panel;
    }
  }

  stateChanged(state: GameState): void {
    // The host's slotted content keeps the focus through a reset() that changes nothing.
    if (state !== this.#state || this.control) this.#park();
    this.#state = state;
  }

  /** Holds the focus on the stage while the control that has it goes away. */
  #park(): void {
    if (holdsFocus(this.#host)) this.take();
  }

  /** Puts the focus where the next press should go. */
  #settle(): void {
    const opener = this.#controls.find(({ dataset }) => this.#returnTo && dataset.command === this.#returnTo);
    this.#returnTo = undefined;
    if (holdsFocus(this.#host))
      (opener ?? this.screen.value?.primary ?? this.stage.value)?.focus({ preventScroll: true });
  }

  get #stops(): HTMLElement[] {
    return [this.stage.value, ...this.#controls].filter(
      (each): each is HTMLElement => !!each?.matches('[tabindex="0"]:not([type=radio]:not(:checked))'),
    );
  }

  get #controls(): HTMLElement[] {
    return [
      ...(this.stage.value?.querySelectorAll<HTMLElement>(':is(button, input, [tabindex="0"]):not([inert] *)') ?? []),
    ];
  }
}
