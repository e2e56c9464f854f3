import type { RoundEvent } from '../engine/events.js';
import type { Round } from '../engine/round.js';
import type { Rules } from '../engine/rules.js';
import { readPreferences, type Preferences } from '../input/preferences.js';
import { dailySeed, noteDailyScore, readDaily, today, type Daily } from './daily.js';
import { rulesKey, Store } from './store.js';
import { noteDayPlayed } from './streak.js';

interface RecordedRound {
  readonly round: Round;
  /** A round is recorded where it began, whatever the host changes meanwhile. */
  readonly store: Store;
  /** The day whose daily sea it is, if it is one. */
  readonly day: number | undefined;
  /** The record that it has to beat. */
  bestBefore: number;
}

/** Keeps the player's preferences, and records as they are set, so that a round cut short loses none. */
export class PlayerRecords {
  #recorded: RecordedRound | undefined;
  #preferences: { readonly store: Store; readonly values: Preferences } | undefined;
  readonly #stores = new Map<string, Store>();
  readonly #name: () => string;

  /** `name` gives the `storage` setting, which may change at any time. */
  constructor(name: () => string) {
    this.#name = name;
  }

  get store(): Store {
    const name = this.#name();
    if (!this.#stores.has(name)) this.#stores.set(name, new Store(name));
    return this.#stores.get(name)!;
  }

  /** Read from storage when the name changes and at `reread`, not at every step. */
  get preferences(): Preferences {
    const { store } = this;
    if (this.#preferences?.store !== store) {
      this.#preferences = { store, values: readPreferences((name) => store.get('settings', name)) };
    }
    return this.#preferences.values;
  }

  /** Whether the present round has raised the best score. */
  get newBest(): boolean {
    return !!this.#recorded && this.#recorded.round.best > this.#recorded.bestBefore;
  }

  choose(name: keyof Preferences, value: unknown): void {
    this.store.set('settings', name, value);
    this.#preferences = undefined;
  }

  /** Forgets the settings, and which hints are no longer needed. Scores stay. */
  forgetVisitor(): void {
    this.store.clear('settings');
    this.store.clear('learned');
    this.#preferences = undefined;
  }

  best(rules: Rules): number {
    return this.store.count('best', rulesKey(rules));
  }

  /** How the player stands today, if `seed` is today's sea. */
  daily(rules: Rules, seed: string): Daily | undefined {
    return seed === dailySeed(today()) ? readDaily(this.store, rulesKey(rules), today()) : undefined;
  }

  /** Takes up what other tabs have stored: preferences, and a better score if play is about to go on. */
  reread(resuming: boolean): void {
    this.#preferences = undefined;
    const recorded = this.#recorded;
    if (!recorded || !resuming) return;
    const stored = recorded.store.count('best', rulesKey(recorded.round.rules));
    if (stored > recorded.round.best) recorded.round.best = recorded.bestBefore = stored;
  }

  roundBegan(round: Round): void {
    const day = round.rules.seed === dailySeed(today()) ? today() : undefined;
    this.#recorded = { round, store: this.store, day, bestBefore: round.best };
  }

  stepped({ best, rules, endless }: Round, events: readonly RoundEvent[]): void {
    if (endless) return;
    const { day } = this.#recorded!;
    // Turning storage off takes effect at once: it may be a visitor withdrawing consent.
    const store = this.#name() === 'off' ? this.store : this.#recorded!.store;
    for (const event of events) {
      if (event.type === 'catch') store.set('caught', event.species, store.count('caught', event.species) + 1);
      else if (event.type === 'cast' && day) noteDayPlayed(store);
      else if (event.type === 'score') {
        if (this.newBest) store.raise('best', rulesKey(rules), best);
        if (day) noteDailyScore(store, rulesKey(rules), day, event.score);
      }
    }
  }
}
