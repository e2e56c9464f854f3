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
import { askForSeed, fixedSeed, freshSeed, type SeedSource } from './seeds.js';
import { Wait } from './wait.js';

/** These show only on the canvas and the power bar, and come too often to render for. */
const NOT_IN_HUD: readonly RoundEvent['type'][] = ['cast', 'splash', 'miss', 'reel', 'throw', 'baited'];

/** Follows a session. None relies on another having heard first, so their order does not matter. */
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
  readonly wait = new Wait();
  #state: GameState = 'ready';
  /** What is being played is one of these two. */
  #classic: { readonly round: Round; readonly place: Place } | undefined;
  #run: Run | undefined;
  #panel: Panel | undefined;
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
    return (this.#run ?? this.#classic)?.round;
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
    return (this.#run ?? this.#classic)?.place ?? this.setup.place;
  }

  get best(): number {
    return (this.#run ?? this.round)?.best ?? this.records.best(this.rules);
  }

  get muted(): boolean {
    return this.setup.settings.values.muted;
  }

  get panel(): Panel | undefined {
    return this.#panel;
  }

  addListener(listener: SessionListener): void {
    this.#listeners.push(listener);
  }

  /** Returns whether there was anything to do. It is safe in any state, and inside a host's listener. */
  dispatch(command: Command): boolean {
    if (!this.#applies(command)) return false;
    for (const listener of this.#listeners) listener.commanded?.(command);
    this.#carryOut(command);
    this.#publish();
    return true;
  }

  #publish(): void {
    this.#host.requestUpdate();
    this.#outbox.send();
  }

  #applies({ type }: Command): boolean {
    if (type === 'start') return browserIsRecent();
    if (type === 'pause') return this.#state === 'playing' || this.wait.pending;
    if (type === 'resume') return this.#state === 'paused' && isOnShow(this.#host);
    return type !== 'back' || !!this.#panel;
  }

  #carryOut(command: Command): void {
    switch (command.type) {
      case 'start':
        return command.choice ? this.#beginRun(command.choice) : this.#start();
      case 'pause':
        this.wait.paused = true;
        return this.#pause();
      case 'leave':
        this.wait.cancel();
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
        return this.setup.settings.mute(!this.muted);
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
    this.#pause();
    const ask = async (signal: AbortSignal): ReturnType<typeof askForSeed> =>
      (await Promise.all([source ? askForSeed(source, signal) : this.#ownSeed, packs.arrival(signal)]))[0];
    this.wait.begin(ask, (seed) => {
      if (seed) this.#begin(seed, !this.wait.paused && holdsFocus(this.#host));
      this.#publish();
    });
  }

  get #ownSeed(): string {
    return fixedSeed(this.setup.settings.values.seed) || freshSeed();
  }

  #begin(seed: string, playing: boolean): void {
    const { setup, records } = this;
    const rules = setup.rulesFor(seed);
    const round = new Round(rules, { best: records.best(rules), endless: records.preferences.practice });
    this.#abandonRound();
    this.#classic = { round, place: setup.place };
    records.roundBegan(round);
    this.#launch(round, playing);
  }

  /** A run never asks the host for a seed: it is no part of their contest. */
  #beginRun(choice: DottedKey): void {
    const [run] = this.setup.packs.loaded.flatMap(({ begin }) => begin?.(choice, this.#ownSeed, this) ?? []);
    if (!run) return;
    this.#abandonRound();
    this.#run = run;
    this.#launch(run.round, true);
  }

  #launch(round: Round, playing: boolean): void {
    this.player.began();
    this.#introduce(round);
    this.#enter(playing ? 'playing' : 'paused');
    this.#outbox.add('gamestart', { practice: round.endless });
  }

  #introduce(round: Round): void {
    for (const listener of this.#listeners) listener.roundBegan?.(round);
  }

  #abandonRound(): void {
    if (!this.round?.over) this.#outbox.dropRoundNews();
    this.#classic = this.#run = undefined;
  }

  #pause(): void {
    if (this.#state === 'playing') this.#enter('paused');
  }

  #enter(state: GameState): void {
    const previous = this.#state;
    this.#state = state;
    this.#panel = undefined;
    this.wait.cancel();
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
