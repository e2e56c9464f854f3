import type { ReactiveController, ReactiveControllerHost } from 'lit';
import { Cues } from '../../audio/cues.js';
import { Music } from '../../audio/music.js';
import { Sound } from '../../audio/sound.js';
import type { RoundEvent } from '../../engine/events.js';
import type { Round } from '../../engine/round.js';
import type { GameState } from '../events.js';
import type { Session, SessionListener } from '../session/session.js';

/** Lets the game be heard while a round is being played, and at no other time but for its last tune. */
export class SoundController implements ReactiveController, SessionListener {
  #audible = false;
  #music: Music | undefined;
  /** Where the player's choice of mute was last read from. */
  #store: unknown;
  readonly #sound = new Sound();
  readonly #cues = new Cues();
  readonly #session: Session;

  constructor(host: ReactiveControllerHost & HTMLElement, session: Session) {
    this.#session = session;
    host.addController(this);
    session.addListener(this);
    // Any gesture may be the one that the browser was waiting for, also after a phone call.
    for (const type of ['keydown', 'pointerdown', 'pointerup']) {
      host.addEventListener(type, () => this.wake(), { capture: true });
    }
  }

  /** The host's `muted` is how a new player starts. One who has chosen keeps that, until either changes it. */
  hostUpdate(): void {
    const { records, setup } = this.#session;
    if (records.store === this.#store) return;
    this.#store = records.store;
    const { muted } = records.preferences;
    if (muted !== undefined) setup.settings.mute(muted);
  }

  hostUpdated(): void {
    const { muted, state } = this.#session;
    const audible = state === 'playing' && !muted;
    if (muted) this.#sound.close();
    // In a task of its own, because the first AudioContext takes about 35 ms to make.
    else if (audible && !this.#audible) setTimeout(() => this.wake());
    this.#audible = audible;
  }

  hostDisconnected(): void {
    this.#sound.close();
  }

  roundBegan(): void {
    this.#music = new Music(this.#session.place.tune);
  }

  stateChanged(state: GameState): void {
    this.#audible = false;
    if (state === 'ready' || state === 'paused') this.#sound.close();
  }

  stepped(round: Round, events: readonly RoundEvent[]): void {
    void this.#sound.play(this.#session.run?.notes(events) ?? []);
    this.#sound.follow(events);
    const { cues, music } = this.#session.records.preferences;
    // Music would be mistaken for the cues.
    if (cues) void this.#sound.play(this.#cues.follow(round));
    else if (music && !round.over) this.#sound.playInTime((now) => this.#music!.due(round, now, music / 100));
  }

  wake(): void {
    const { state, muted, records } = this.#session;
    if (state !== 'playing' || muted) return;
    const { volume, cues } = records.preferences;
    this.#sound.wake(volume / 100, cues);
  }
}
