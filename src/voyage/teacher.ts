import type { Round } from '../engine/round.js';
import type { Game } from '../packs/run.js';
import type { VoyageEvent } from './rules/events.js';
import { Tide } from './rules/tide.js';

export type Lesson = 'voyage.sinkHint' | 'voyage.bankHint' | 'voyage.autoHint' | undefined;

/** A player who has landed this many chains has learnt the rule. */
const CHAINS_TO_LEARN = 3;

/** Says what to do with a bait, until the player has shown that they know. */
export class Teacher {
  lesson: Lesson;
  #chains: number;
  readonly #game: Game;

  constructor(game: Game) {
    this.#game = game;
    this.#chains = game.records.store.count('learned', 'chain');
  }

  /** Returns whether the lesson has changed. */
  follow(leg: Round, events: readonly VoyageEvent[]): boolean {
    if (events.some((event) => event.type === 'voyage.landed' && event.links.length > 1))
      this.#game.records.store.raise('learned', 'chain', ++this.#chains);
    const before = this.lesson;
    this.lesson = this.#lessonIn(leg);
    return this.lesson !== before;
  }

  #lessonIn(leg: Round): Lesson {
    if (!(leg instanceof Tide) || !leg.hook.fight || this.#chains >= CHAINS_TO_LEARN) return undefined;
    if (this.#game.records.preferences.reeling === 'auto') return 'voyage.autoHint';
    const { links, rank } = leg.hook.chain;
    return links.length > 1 || rank > 3 ? 'voyage.bankHint' : 'voyage.sinkHint';
  }
}
