import type { RoundEvent } from '../engine/events.js';
import type { Round } from '../engine/round.js';
import type { Rules } from '../engine/rules.js';
import { readPreferences, type Preferences } from '../input/preferences.js';
import { memo } from './memo.js';
import { Records, rulesKey } from './records.js';
import type { Follower } from './round-controller.js';

/** Keeps the player's preferences, and the best score as it rises, so that a round cut short loses no record. */
export class RecordsController implements Follower {
  /** Whether this round has raised the best score. */
  newBest = false;
  #bestAtStart = 0;
  /** A round is recorded where it began, whatever the host changes meanwhile. */
  #ofRound: Records | undefined;
  readonly #byName = new Map<string, Records>();
  #revision = 0;
  readonly #preferences = memo<Preferences>();
  readonly #name: () => string;

  constructor(name: () => string) {
    this.#name = name;
  }

  get records(): Records {
    const name = this.#name();
    if (!this.#byName.has(name)) this.#byName.set(name, new Records(name));
    return this.#byName.get(name)!;
  }

  /** Read from storage when the name changes and at each change of state, not at every step. */
  get preferences(): Preferences {
    const { records } = this;
    return this.#preferences([records, this.#revision], () => readPreferences((name) => records.get('settings', name)));
  }

  choose(name: keyof Preferences, value: unknown): void {
    this.records.set('settings', name, value);
    this.#revision++;
  }

  stateChanged(): void {
    this.#revision++;
  }

  best(rules: Rules): number {
    return this.records.count('best', rulesKey(rules));
  }

  began(round: Round): void {
    this.#ofRound = this.records;
    this.#bestAtStart = round.best;
    this.newBest = false;
  }

  stepped({ best, rules }: Round, events: readonly RoundEvent[]): void {
    if (best <= this.#bestAtStart || !events.some(({ type }) => type === 'score')) return;
    this.newBest = true;
    // Turning storage off takes effect at once: it may be a visitor withdrawing consent.
    (this.#name() === 'off' ? this.records : this.#ofRound)?.raise('best', rulesKey(rules), best);
  }
}
