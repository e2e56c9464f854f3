import type { LitElement, ReactiveController } from 'lit';
import type { Session } from '../session/session.js';

/** Readies a kiosk for its next visitor, once the last one has walked away. */
export class IdleController implements ReactiveController {
  #timer = 0;
  /** The `idle-reset` that the timer was set by. */
  #seconds = 0;
  readonly #session: Session;

  constructor(host: LitElement, session: Session) {
    this.#session = session;
    host.addController(this);
    // On the way down, to hear slotted forms too, and what the game keeps from the page.
    for (const type of ['keydown', 'pointerdown', 'pointermove', 'wheel', 'input'])
      host.addEventListener(type, this.restart, { capture: true, passive: true });
    session.addListener({ roundBegan: () => session.run || this.restart() });
  }

  hostConnected(): void {
    this.restart();
  }

  hostUpdate(): void {
    if (this.#seconds !== this.#session.setup.settings.values.idleReset) this.restart();
  }

  hostDisconnected(): void {
    clearTimeout(this.#timer);
  }

  readonly restart = (): void => {
    const { setup, records } = this.#session;
    clearTimeout(this.#timer);
    this.#seconds = setup.settings.values.idleReset;
    if (!this.#seconds) return;
    this.#timer = setTimeout(() => {
      records.forgetVisitor();
      setup.settings.mute();
      this.#session.dispatch({ type: 'reset' });
    }, this.#seconds * 1000);
  };
}
