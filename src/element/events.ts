import type { CatchDetail, EscapeDetail, Outcome, ScoreDetail } from '../engine/events.js';

export type GameState = 'ready' | 'playing' | 'paused' | 'over';

export interface GameOverDetail extends Outcome {
  /** Whether the player had an assist on at any time in the round. */
  readonly assisted: boolean;
}

export interface StateChangeDetail {
  readonly state: GameState;
  readonly previous: GameState;
}

/** The `detail` of each event, by its name. */
export interface FishingTimeDetails {
  catch: CatchDetail;
  escape: EscapeDetail;
  score: ScoreDetail;
  gameover: GameOverDetail;
  statechange: StateChangeDetail;
}

export type FishingTimeEventMap = { [Type in keyof FishingTimeDetails]: CustomEvent<FishingTimeDetails[Type]> };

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

  add<Type extends keyof FishingTimeDetails>(type: Type, detail: FishingTimeDetails[Type]): void {
    // A copy, so that a listener that changes it does not change the game.
    this.#waiting.push(new CustomEvent(type, { detail: structuredClone(detail), bubbles: true, composed: true }));
  }

  /** Forgets the news of a round that was abandoned, which would read as news of the next. */
  dropRoundNews(): void {
    this.#waiting = this.#waiting.filter(({ type }) => type === 'statechange' || type === 'gameover');
  }

  send(): void {
    if (this.#sending) return;
    this.#sending = true;
    for (let event; (event = this.#waiting.shift());) this.#target.dispatchEvent(event);
    this.#sending = false;
  }
}
