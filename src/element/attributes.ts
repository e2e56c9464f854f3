import { LitElement, type PropertyDeclarations } from 'lit';
import type { SpeciesDefinition } from '../engine/definition.js';
import type { Typed } from '../engine/rules.js';
import type { Messages } from '../i18n/translator.js';
import type { Theme } from '../render/scenery/palettes.js';
import type { SeedSource } from './seed-controller.js';
import { Settings, type ProfileName } from './settings.js';

/** A bare attribute is on, but unlike Lit's Boolean this lets `muted="false"` be off. */
const converter = (value: string | null): string | boolean | null => (value?.trim() === '' ? true : value);

/** What HTML makes of `winScore`, as people type it and as React writes it on a server. */
const ALIASES = new Map([
  ['winscore', 'win-score'],
  ['endonwin', 'end-on-win'],
  ['shareurl', 'share-url'],
]);

/** The attributes of `<fishing-time>`. Each property takes what its attribute does, and returns the value in force. */
export class FishingTimeAttributes extends LitElement {
  static override properties: PropertyDeclarations = {
    duration: {},
    winScore: { attribute: 'win-score' },
    profile: {},
    seed: {},
    endOnWin: { attribute: 'end-on-win', converter },
    muted: { converter },
    storage: {},
    theme: {},
    roster: {},
    species: {},
    messages: {},
    share: { converter },
    shareUrl: { attribute: 'share-url' },
    nextSeed: { attribute: false },
  };

  /** @internal */
  static override get observedAttributes(): string[] {
    return [...super.observedAttributes, ...ALIASES.keys()];
  }

  /** @internal */
  protected readonly settings = new Settings();

  /** A function that gives the seed, or a promise of it, before each round. It overrides `seed`. */
  declare nextSeed: SeedSource | undefined;

  /**
   * The length of a round in seconds, from 5 to 3600.
   * @default 120
   */
  get duration(): number {
    return this.settings.values.duration;
  }
  set duration(value: Typed<number>) {
    this.settings.set('duration', value);
  }

  /**
   * The score that wins, from 1 to 1,000,000.
   * @default 500
   */
  get winScore(): number {
    return this.settings.values.winScore;
  }
  set winScore(value: Typed<number>) {
    this.settings.set('winScore', value);
  }

  /**
   * `desktop`, `mobile`, or `auto`, which is mobile when the game is small or the main pointer is a finger.
   * @default auto
   */
  get profile(): ProfileName {
    return this.settings.values.profile;
  }
  set profile(value: Typed<ProfileName>) {
    this.settings.set('profile', value);
  }

  /** Up to 128 characters that decide the sea on each field. `daily` is the same seed for everyone on a UTC date. Without one, each round has a new sea. */
  get seed(): string {
    return this.settings.values.seed;
  }
  set seed(value: Typed<number>) {
    this.settings.set('seed', value);
  }

  /**
   * Ends the round as soon as the target is reached.
   * @default false
   */
  get endOnWin(): boolean {
    return this.settings.values.endOnWin;
  }
  set endOnWin(value: Typed<boolean>) {
    this.settings.set('endOnWin', value);
  }

  /**
   * Starts without sound. The player's mute button changes the property.
   * @default false
   */
  get muted(): boolean {
    return this.settings.values.muted;
  }
  set muted(value: Typed<boolean>) {
    this.settings.set('muted', value);
  }

  /**
   * The name under which this game keeps its records, or `off` to keep none.
   * @default default
   */
  get storage(): string {
    return this.settings.values.storage;
  }
  set storage(value: Typed<string>) {
    this.settings.set('storage', value);
  }

  /**
   * The time of day: `day`, `sunset` or `night`.
   * @default day
   */
  get theme(): Theme {
    return this.settings.values.theme;
  }
  set theme(value: Typed<Theme>) {
    this.settings.set('theme', value);
  }

  /**
   * Which built-in species swim: `classic`, `none`, or a list of their ids.
   * @default classic
   */
  get roster(): string {
    return this.settings.values.roster;
  }
  set roster(value: Typed<readonly string[]>) {
    this.settings.set('roster', value);
  }

  /** The host's own species, besides any `<fishing-species>` children: an array, or its JSON. */
  get species(): readonly SpeciesDefinition[] {
    return this.settings.values.species;
  }
  set species(value: Typed<readonly SpeciesDefinition[]>) {
    this.settings.setSpecies(value);
  }

  /** Texts that replace the game's own, by key: an object, or its JSON. */
  get messages(): Messages {
    return this.settings.values.messages;
  }
  set messages(value: Typed<Messages>) {
    this.settings.setMessages(value);
  }

  /**
   * Whether the result screen has a Share button.
   * @default true
   */
  get share(): boolean {
    return this.settings.values.share;
  }
  set share(value: Typed<boolean>) {
    this.settings.set('share', value);
  }

  /** The link to share, in which `{seed}` and `{score}` stand for the round's. Without it, the page's own, less its query and fragment. */
  get shareUrl(): string {
    return this.settings.values.shareUrl;
  }
  set shareUrl(value: Typed<string>) {
    this.settings.set('shareUrl', value);
  }

  /** @internal */
  override attributeChangedCallback(name: string, old: string | null, value: string | null): void {
    super.attributeChangedCallback(ALIASES.get(name) ?? name, old, value);
  }
}
