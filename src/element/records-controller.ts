import type { RoundEvent } from '../engine/events.js';
import type { Round } from '../engine/round.js';
import type { Rules } from '../engine/rules.js';
import { Records, rulesKey } from './records.js';
import type { Follower } from './round-controller.js';

/** Keeps the best score as it rises, so that a round cut short loses no record. */
export class RecordsController implements Follower {
  /** Whether this round has raised the best score. */
  newBest = false;
  #bestAtStart = 0;
  /** A round is recorded where it began, whatever the host changes meanwhile. */
  #ofRound: Records | undefined;
  readonly #byName = new Map<string, Records>();
  readonly #name: () => string;

  constructor(name: () => string) {
    this.#name = name;
  }

  get records(): Records {
    const name = this.#name();
    if (!this.#byName.has(name)) this.#byName.set(name, new Records(name));
    return this.#byName.get(name)!;
  }

  best(rules: Rules): number {
    return this.records.get('best', rulesKey(rules));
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
