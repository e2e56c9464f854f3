import type { RoundEvent } from '../engine/events.js';
import type { Round } from '../engine/round.js';
import type { Rules } from '../engine/rules.js';
import { readPreferences, type Preferences } from '../input/preferences.js';
import { dailySeed, noteDailyScore, noteDayPlayed, readDaily, today, type Daily } from './daily.js';
import type { GameState } from './events.js';
import { memo } from './memo.js';
import { Records, rulesKey } from './records.js';
import type { Follower } from './round-controller.js';

/** Keeps the player's preferences, and records as they are set, so that a round cut short loses none. */
export class RecordsController implements Follower {
  /** Whether this round has raised the best score. */
  newBest = false;
  #bestAtStart = 0;
  #round: Round | undefined;
  /** The day whose daily sea this round is, if it is one. */
  #day: number | undefined;
  /** A round is recorded where it began, whatever the host changes meanwhile. */
  #ofRound: Records | undefined;
  #revision = 0;
  readonly #byName = new Map<string, Records>();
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

  best(rules: Rules): number {
    return this.records.count('best', rulesKey(rules));
  }

  /** How the player stands today, if `seed` is today's sea. */
  daily(rules: Rules, seed: string): Daily | undefined {
    return seed === dailySeed(today()) ? readDaily(this.records, rulesKey(rules), today()) : undefined;
  }

  stateChanged(state: GameState): void {
    this.#revision++;
    // Another tab may have done better during the pause.
    const round = this.#round;
    const stored = round && state === 'playing' ? this.#ofRound!.count('best', rulesKey(round.rules)) : 0;
    if (round && stored > round.best) [round.best, this.#bestAtStart, this.newBest] = [stored, stored, false];
  }

  began(round: Round): void {
    const { best, rules } = (this.#round = round);
    this.#ofRound = this.records;
    this.#bestAtStart = best;
    this.#day = rules.seed === dailySeed(today()) ? today() : undefined;
    this.newBest = false;
  }

  stepped({ best, rules, endless }: Round, events: readonly RoundEvent[]): void {
    const day = this.#day;
    for (const event of endless ? [] : events) {
      // Turning storage off takes effect at once: it may be a visitor withdrawing consent.
      const records = this.#name() === 'off' ? this.records : this.#ofRound!;
      if (event.type === 'catch') records.set('caught', event.species, records.count('caught', event.species) + 1);
      else if (event.type === 'cast' && day) noteDayPlayed(records, day);
      else if (event.type === 'score') {
        this.newBest = best > this.#bestAtStart;
        if (this.newBest) records.raise('best', rulesKey(rules), best);
        if (day) noteDailyScore(records, rulesKey(rules), day, event.score);
      }
    }
  }
}
