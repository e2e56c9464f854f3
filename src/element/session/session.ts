import type { LitElement } from 'lit';
import type { Place } from '../../content/place.js';
import type { RoundEvent } from '../../engine/events.js';
import { Round } from '../../engine/round.js';
import type { Rules } from '../../engine/rules.js';
import type { Command, Panel } from '../../hud/commands.js';
import type { DottedKey } from '../../i18n/messages.js';
import { Player } from '../../input/player.js';
import type { Run } from '../../packs/run.js';
import { PlayerRecords } from '../../records/player-records.js';
import type { GameState } from '../events.js';
import { browserIsRecent, holdsFocus, inUnfocusedFrame, isOnShow } from '../page.js';
import type { Setup } from '../setup/setup.js';
import { Loop } from './loop.js';
import { Outbox } from './outbox.js';
import { askForSeed, fixedSeed, freshSeed, type Refusal, type SeedSource } from './seeds.js';

/** These show only on the canvas and the power bar, and come too often to render for. */
const NOT_IN_HUD: readonly RoundEvent['type'][] = ['cast', 'splash', 'miss', 'reel', 'throw', 'baited'];

/** Follows a session. A listener reads the session and never another listener, so their order does not matter. */
export interface SessionListener {
  /** The command is about to be carried out. */
  commanded?(command: Command): void;
  roundBegan?(round: Round): void;
  stepped?(round: Round, events: readonly RoundEvent[]): void;
  /** `alpha` is how far the frame is into the last step. */
  frameDue?(alpha: number, frameMs: number): void;
  stateChanged?(state: GameState): void;
}

type Host = LitElement & { readonly nextSeed: SeedSource | undefined };

/** The one owner of a game's state: the round, the wait before it, and the open screen. `dispatch` changes them. */
export class Session {
  readonly player = new Player();
  readonly records: PlayerRecords;
  #state: GameState = 'ready';
  #played: { readonly round: Round; readonly place: Place } | undefined;
  #run: Run | undefined;
  #panel: Panel | undefined;
  /** For a seed or a pack. `paused` is whether a pause was asked for meanwhile. */
  #wait: { readonly cancel: AbortController; paused: boolean } | undefined;
  #refusal: Refusal | undefined;
  readonly #listeners: SessionListener[] = [];
  readonly #host: Host;
  readonly #outbox: Outbox;
  readonly #loop = new Loop({
    step: () => this.#step(this.round!),
    draw: (alpha, frameMs) => this.#listeners.forEach((listener) => listener.frameDue?.(alpha, frameMs)),
    urgent: () => this.player.controls.pressWaiting,
    speed: () => (this.records.preferences.halfSpeed ? 0.5 : 1),
  });

  constructor(
    host: Host,
    readonly setup: Setup,
  ) {
    this.#host = host;
    this.#outbox = new Outbox(host);
    this.records = new PlayerRecords(() => setup.settings.values.storage);
  }

  get state(): GameState {
    return this.#state;
  }

  /** Absent while `ready`. */
  get round(): Round | undefined {
    return this.#played?.round;
  }

  /** Present while a pack's mode supplies the rounds. */
  get run(): Run | undefined {
    return this.#run;
  }

  /** The rules, the place and the best score of the present round, or of the next one while there is none. */
  get rules(): Rules {
    return this.round?.rules ?? this.setup.rules;
  }

  get place(): Place {
    return this.#played?.place ?? this.setup.place;
  }

  get best(): number {
    return this.round?.best ?? this.records.best(this.rules);
  }

  get muted(): boolean {
    return this.setup.settings.values.muted;
  }

  get panel(): Panel | undefined {
    return this.#panel;
  }

  /** Whether a round has been asked for, and is waiting for its seed or a pack. */
  get waiting(): boolean {
    return !!this.#wait;
  }

  /** Why the last round that was asked for did not begin. */
  get refusal(): Refusal | undefined {
    return this.#refusal;
  }

  addListener(listener: SessionListener): void {
    this.#listeners.push(listener);
  }

  /** Returns whether there was anything to do. It is safe in any state, and inside a host's listener. */
  dispatch(command: Command): boolean {
    if (!this.#applies(command)) return false;
    for (const listener of this.#listeners) listener.commanded?.(command);
    this.#carryOut(command);
    this.#host.requestUpdate();
    this.#outbox.send();
    return true;
  }

  #applies({ type }: Command): boolean {
    if (type === 'start') return browserIsRecent();
    if (type === 'pause') return this.#state === 'playing' || !!this.#wait;
    if (type === 'resume') return this.#state === 'paused' && isOnShow(this.#host);
    return type !== 'back' || !!this.#panel;
  }

  #carryOut(command: Command): void {
    switch (command.type) {
      case 'start':
        return command.choice ? this.#beginRun(command.choice) : this.#start();
      case 'pause':
        if (this.#wait) this.#wait.paused = true;
        return this.#pause();
      case 'leave':
        this.#stopWaiting();
        return this.#pause();
      case 'resume':
        return inUnfocusedFrame(this.#host) ? undefined : this.#enter('playing');
      case 'reset':
        if (command.endsPractice) this.records.choose('practice', false);
        this.#abandonRound();
        return this.#enter('ready');
      case 'open':
      case 'back':
        this.#panel = command.type === 'open' ? command.panel : undefined;
        return;
      case 'mute':
        this.records.choose('muted', !this.muted);
        return this.setup.settings.set('muted', !this.muted);
      case 'choose':
        return this.records.choose(command.name, command.value);
    }
  }

  #start(): void {
    const { packs } = this.setup;
    const { nextSeed } = this.#host;
    const source = typeof nextSeed === 'function' && !this.records.preferences.practice ? nextSeed : undefined;
    if (!source && !packs.awaited.length)
      return this.#begin(this.#ownSeed, isOnShow(this.#host) && !inUnfocusedFrame(this.#host));
    // An impatient click must not spend a second seed.
    if (this.#wait) {
      this.#wait.paused = false;
      return;
    }
    this.#pause();
    this.#refusal = undefined;
    const wait = (this.#wait = { cancel: new AbortController(), paused: false });
    const { signal } = wait.cancel;
    void Promise.all([source ? askForSeed(source, signal) : this.#ownSeed, packs.arrival(signal)]).then(([seed]) => {
      if (signal.aborted) return;
      this.#stopWaiting();
      if (typeof seed === 'string') this.#begin(seed, !wait.paused && holdsFocus(this.#host));
      else this.#refusal = seed;
      this.#host.requestUpdate();
      this.#outbox.send();
    });
  }

  get #ownSeed(): string {
    return fixedSeed(this.setup.settings.values.seed) || freshSeed();
  }

  #stopWaiting(): void {
    this.#wait?.cancel.abort();
    this.#wait = this.#refusal = undefined;
  }

  #begin(seed: string, playing: boolean): void {
    const { setup, records } = this;
    const rules = setup.rulesFor(seed);
    const round = new Round(rules, { best: records.best(rules), endless: records.preferences.practice });
    this.#abandonRound();
    this.#played = { round, place: setup.place };
    records.roundBegan(round);
    this.player.began();
    this.#introduce(round);
    this.#enter(playing ? 'playing' : 'paused');
  }

  /** A run never asks the host for a seed: it is no part of their contest. */
  #beginRun(choice: DottedKey): void {
    const [run] = this.setup.packs.loaded.flatMap(({ begin }) => begin?.(choice, this.#ownSeed, this) ?? []);
    if (!run) return;
    this.#abandonRound();
    this.#played = this.#run = run;
    this.player.began();
    this.#introduce(run.round);
    this.#enter('playing');
  }

  #introduce(round: Round): void {
    for (const listener of this.#listeners) listener.roundBegan?.(round);
  }

  #abandonRound(): void {
    if (!this.round?.over) this.#outbox.dropRoundNews();
    this.#played = this.#run = undefined;
  }

  #pause(): void {
    if (this.#state === 'playing') this.#enter('paused');
  }

  #enter(state: GameState): void {
    const previous = this.#state;
    this.#state = state;
    this.#panel = undefined;
    this.#stopWaiting();
    this.player.controls.clear();
    this.records.reread(state === 'playing');
    if (state === 'playing') this.#loop.start();
    else this.#loop.stop();
    if (state !== previous) this.#outbox.add('statechange', { state, previous, practice: !!this.round?.endless });
    for (const listener of this.#listeners) listener.stateChanged?.(state);
  }

  #step(round: Round): void {
    const run = this.#run;
    const input = this.player.read(round, this.records.preferences, run);
    const events = (run ?? round).step(input).map((event) => this.#localise(event, round));
    if (!run) this.records.stepped(round, events);
    for (const listener of this.#listeners) listener.stepped?.(round, events);
    this.#outbox.addRoundNews(events);
    const { outcome } = run ?? round;
    if (outcome) {
      this.#enter('over');
      this.#outbox.add(run?.endEvent ?? 'gameover', { ...outcome, assisted: this.player.assisted });
    } else if (round.over) this.#introduce(this.round!);
    if (events.some(({ type }) => !NOT_IN_HUD.includes(type))) this.#host.requestUpdate();
    this.#outbox.send();
  }

  /** Gives an event the species' name that the player sees. */
  #localise(event: RoundEvent, { rules }: Round): RoundEvent {
    const species = 'name' in event && rules.roster.find(({ id }) => id === event.species);
    return species ? { ...event, name: this.setup.t.nameOf(species) } : event;
  }
}
