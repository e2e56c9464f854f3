import type { RoundEvent } from '../../engine/events.js';
import type { FishingTimeDetails } from '../events.js';

const ROUND_NEWS = ['catch', 'escape', 'score'];

/**
 * Holds events until the game is between steps, because a listener may restart or remove it. An event that a
 * listener causes waits its turn, so every listener hears the same order.
 */
export class Outbox {
  #waiting: Event[] = [];
  #sending = false;
  readonly #target: EventTarget;

  constructor(target: EventTarget) {
    this.#target = target;
  }

  add<Type extends string>(
    type: Type,
    detail: Type extends keyof FishingTimeDetails ? FishingTimeDetails[Type] : object,
  ): void {
    // A copy, so that a listener that changes it does not change the game.
    this.#waiting.push(new CustomEvent(type, { detail: structuredClone(detail), bubbles: true, composed: true }));
  }

  /** Takes those of a step's events that the page hears of. */
  addRoundNews(events: readonly RoundEvent[]): void {
    for (const { type, ...detail } of events) {
      if (ROUND_NEWS.includes(type)) this.add<string>(type, detail);
    }
  }

  /** Forgets the news of a round that was abandoned, which would read as news of the next. */
  dropRoundNews(): void {
    this.#waiting = this.#waiting.filter(({ type }) => !ROUND_NEWS.includes(type));
  }

  send(): void {
    if (this.#sending) return;
    this.#sending = true;
    for (let event; (event = this.#waiting.shift());) this.#target.dispatchEvent(event);
    this.#sending = false;
  }
}
