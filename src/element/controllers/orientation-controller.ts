import type { ReactiveController, ReactiveControllerHost } from 'lit';
import { fingerIsMainPointer } from '../../input/pointer.js';
import type { Session, SessionListener } from '../session/session.js';

const UPRIGHT = '(orientation: portrait)';

/** Pauses when a phone is turned. A round keeps its field, which fits only the way that the phone was held. */
export class OrientationController implements ReactiveController, SessionListener {
  #uprightAtStart = false;
  #listening: AbortController | undefined;
  readonly #host: ReactiveControllerHost;
  readonly #session: Session;

  constructor(host: ReactiveControllerHost, session: Session) {
    this.#host = host;
    this.#session = session;
    host.addController(this);
    session.addListener(this);
  }

  get turned(): boolean {
    return matchMedia(UPRIGHT).matches !== this.#uprightAtStart && fingerIsMainPointer();
  }

  hostConnected(): void {
    const { signal } = (this.#listening = new AbortController());
    matchMedia(UPRIGHT).addEventListener('change', this.#onTurn, { signal });
  }

  hostDisconnected(): void {
    this.#listening?.abort();
  }

  roundBegan(): void {
    this.#uprightAtStart = matchMedia(UPRIGHT).matches;
  }

  readonly #onTurn = (): void => {
    if (fingerIsMainPointer()) this.#session.dispatch({ type: 'pause' });
    this.#host.requestUpdate();
  };
}
