import type { LitElement } from 'lit';
import type { Ref } from 'lit/directives/ref.js';
import type { Command } from '../hud/commands.js';
import type { Session, SessionListener } from './session/session.js';

/** Enters and leaves full screen, and withdraws the offer where the browser refuses it. */
export class Fullscreen implements SessionListener {
  /** What fills the screen. Not the host, whose size and padding the page may have set. */
  readonly #frame: Ref;
  #refused = false;
  readonly #host: LitElement;

  constructor(host: LitElement, session: Session, frame: Ref) {
    this.#frame = frame;
    this.#host = host;
    host.addEventListener('fullscreenchange', () => host.requestUpdate());
    session.addListener(this);
  }

  /** Undefined where it is not to be had, as on an iPhone. */
  get active(): boolean | undefined {
    const { ownerDocument, shadowRoot } = this.#host;
    return ownerDocument.fullscreenEnabled && !this.#refused ? !!shadowRoot?.fullscreenElement : undefined;
  }

  commanded({ type }: Command): void {
    if (type !== 'fullscreen') return;
    // Without a gesture, as from some gamepads, a refusal says nothing about the next click.
    const { isActive } = navigator.userActivation;
    (this.active ? this.#host.ownerDocument.exitFullscreen() : this.#frame.value!.requestFullscreen()).catch(() => {
      this.#refused = isActive;
      this.#host.requestUpdate();
    });
  }
}
