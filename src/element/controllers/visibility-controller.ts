import type { LitElement, ReactiveController } from 'lit';
import type { GameState } from '../events.js';
import type { Session, SessionListener } from '../session/session.js';
import type { SizeController } from './size-controller.js';

/** Knows whether anyone can see the game, and pauses it when nobody can. */
export class VisibilityController implements ReactiveController, SessionListener {
  inView = false;
  #listening: AbortController | undefined;
  readonly #sightings = new IntersectionObserver(
    (entries) => {
      this.inView = entries.at(-1)!.isIntersecting;
      if (!this.inView) this.#pause();
      this.#size.measure();
    },
    // Without this, a game that only touches the edge of the view counts as seen.
    { rootMargin: '-1px' },
  );
  readonly #host: LitElement;
  readonly #session: Session;
  readonly #size: SizeController;

  constructor(host: LitElement, session: Session) {
    this.#host = host;
    this.#session = session;
    this.#size = session.setup.size;
    host.addController(this);
    session.addListener(this);
  }

  hostConnected(): void {
    const { signal } = (this.#listening = new AbortController());
    const page = this.#host.ownerDocument;
    page.addEventListener('visibilitychange', () => page.hidden && this.#pause(), { signal });
    page.defaultView?.addEventListener('pagehide', this.#pause, { signal });
    this.#sightings.observe(this.#size.canvas);
  }

  hostDisconnected(): void {
    this.#listening?.abort();
    this.#sightings.disconnect();
    this.inView = false;
    this.#session.dispatch({ type: 'leave' });
  }

  /** Play may have been started out of view, which is no change for the observer to report. */
  stateChanged(state: GameState): void {
    if (state !== 'playing') return;
    this.#sightings.disconnect();
    this.#sightings.observe(this.#size.canvas);
  }

  readonly #pause = (): void => void this.#session.dispatch({ type: 'pause' });
}
