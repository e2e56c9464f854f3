import type { ReactiveController, ReactiveControllerHost } from 'lit';

/** Notices the player leaving: the tab or the page. */
export class PresenceController implements ReactiveController {
  #listening: AbortController | undefined;
  readonly #host: HTMLElement;
  readonly #onLeave: () => void;

  constructor(host: ReactiveControllerHost & HTMLElement, onLeave: () => void) {
    (this.#host = host).addController(this);
    this.#onLeave = onLeave;
  }

  hostConnected(): void {
    const { signal } = (this.#listening = new AbortController());
    const page = this.#host.ownerDocument;
    page.addEventListener('visibilitychange', () => page.hidden && this.#onLeave(), { signal });
    page.defaultView?.addEventListener('pagehide', this.#onLeave, { signal });
  }

  hostDisconnected(): void {
    this.#listening?.abort();
  }
}
