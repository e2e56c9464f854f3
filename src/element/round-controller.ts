import type { ReactiveController, ReactiveControllerHost } from 'lit';
import type { RoundEvent } from '../engine/events.js';
import { Round, type Input } from '../engine/round.js';
import type { RoundOptions } from '../engine/rules.js';
import { Outbox, type GameState } from './events.js';
import { Loop } from './loop.js';

/** The rest show only on the canvas and the power bar, and come too often to render for. */
const SHOWN_IN_HUD: readonly RoundEvent['type'][] = ['tick', 'bite', 'catch', 'escape', 'score', 'approach'];

/** What a controller may do about the round. None of it runs the host's code. */
export interface Follower {
  began?(round: Round): void;
  stepped?(round: Round, events: readonly RoundEvent[]): void;
  drawn?(alpha: number, frameMs: number): void;
  stateChanged?(state: GameState): void;
}

export interface Player {
  /** Whether any assist has been on during this round. */
  readonly assisted: boolean;
  readonly speed: number;
  readonly pressWaiting: boolean;
  read(round: Round): Input;
}

/** Owns the round, its state and its loop, and tells first the other controllers and then the host what happens. */
export class RoundController implements ReactiveController {
  state: GameState = 'ready';
  /** Absent while `ready`. */
  round: Round | undefined;
  player!: Player;
  readonly followers: Follower[] = [];
  readonly #localise: (event: RoundEvent) => RoundEvent;
  readonly #host: ReactiveControllerHost;
  readonly #outbox: Outbox;
  readonly #loop = new Loop({
    step: () => this.#step(this.round!),
    draw: (alpha, frameMs) => this.followers.forEach((follower) => follower.drawn?.(alpha, frameMs)),
    urgent: () => this.player.pressWaiting,
    speed: () => this.player.speed,
  });

  constructor(host: ReactiveControllerHost & EventTarget, localise: (event: RoundEvent) => RoundEvent) {
    this.#localise = localise;
    (this.#host = host).addController(this);
    this.#outbox = new Outbox(host);
  }

  hostDisconnected(): void {
    this.pause();
  }

  start(options: RoundOptions, state: 'playing' | 'paused'): void {
    const round = new Round(options);
    this.#replace(round);
    for (const follower of this.followers) follower.began?.(round);
    this.#enter(state);
  }

  pause(): void {
    if (this.state === 'playing') this.#enter('paused');
  }

  resume(): void {
    if (this.state === 'paused') this.#enter('playing');
  }

  reset(): void {
    this.#replace(undefined);
    this.#enter('ready');
  }

  #replace(next: Round | undefined): void {
    if (!this.round?.over) this.#outbox.dropRoundNews();
    this.round = next;
  }

  #enter(state: GameState, beforeSending?: () => void): void {
    const previous = this.state;
    this.state = state;
    if (state === 'playing') this.#loop.start();
    else this.#loop.stop();
    if (state !== previous) this.#outbox.add('statechange', { state, previous });
    beforeSending?.();
    for (const follower of this.followers) follower.stateChanged?.(state);
    this.#host.requestUpdate();
    this.#outbox.send();
  }

  #step(round: Round): void {
    const events = round.step(this.player.read(round)).map(this.#localise);
    for (const follower of this.followers) follower.stepped?.(round, events);
    for (const { type, ...detail } of events) {
      if (type === 'catch' || type === 'escape' || type === 'score') this.#outbox.add(type, detail as never);
    }
    if (events.some(({ type }) => SHOWN_IN_HUD.includes(type))) this.#host.requestUpdate();
    const { outcome } = round;
    if (outcome)
      this.#enter('over', () => this.#outbox.add('gameover', { ...outcome, assisted: this.player.assisted }));
    else this.#outbox.send();
  }
}
