import type { LitElement, ReactiveController } from 'lit';
import type { RoundEvent } from '../../engine/events.js';
import { BIG_POINTS } from '../../engine/fish.js';
import type { Round } from '../../engine/round.js';
import { connectedPads, heldOn, rumble, type PadAction } from '../../input/gamepad.js';
import { holdsFocus } from '../page.js';
import type { Session, SessionListener } from '../session/session.js';
import type { VisibilityController } from './visibility-controller.js';

/** Polls gamepads, but only while one is connected and this game has the focus and is in view. */
export class GamepadController implements ReactiveController, SessionListener {
  #frame = 0;
  #held: readonly PadAction[] = [];
  #lastUsed: Gamepad | undefined;
  #listening: AbortController | undefined;
  readonly #attended: () => boolean;
  readonly #onAction: (action: PadAction, down: boolean) => void;

  constructor(
    host: LitElement,
    session: Session,
    visibility: VisibilityController,
    onAction: (action: PadAction, down: boolean) => void,
  ) {
    this.#attended = () => holdsFocus(host) && visibility.inView;
    this.#onAction = onAction;
    host.addController(this);
    session.addListener(this);
    host.addEventListener('focusin', this.#wake);
  }

  hostConnected(): void {
    const { signal } = (this.#listening = new AbortController());
    addEventListener('gamepadconnected', this.#wake, { signal });
  }

  hostUpdated(): void {
    this.#wake();
  }

  hostDisconnected(): void {
    this.#listening?.abort();
    cancelAnimationFrame(this.#frame);
    this.#frame = 0;
  }

  stepped(_: Round, events: readonly RoundEvent[]): void {
    for (const event of events) if (event.type === 'bite') rumble(this.#lastUsed, event.points >= BIG_POINTS ? 1 : 0.4);
  }

  readonly #wake = (): void => {
    const pads = !this.#frame && this.#attended() ? connectedPads() : [];
    if (!pads.length) return;
    // What is already down was pressed for something else.
    this.#held = pads.flatMap(heldOn);
    this.#frame = requestAnimationFrame(this.#poll);
  };

  readonly #poll = (): void => {
    const pads = this.#attended() ? connectedPads() : [];
    const before = this.#held;
    const held = (this.#held = [...new Set(pads.flatMap(heldOn))]);
    this.#frame = pads.length ? requestAnimationFrame(this.#poll) : 0;
    this.#lastUsed = pads.find((pad) => heldOn(pad).length) ?? this.#lastUsed;
    for (const action of before) if (!held.includes(action)) this.#onAction(action, false);
    for (const action of held) if (!before.includes(action)) this.#onAction(action, true);
  };
}
