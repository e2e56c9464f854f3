import type { CatchDetail, EscapeDetail, Outcome, ScoreDetail } from '../engine/events.js';

export type GameState = 'ready' | 'playing' | 'paused' | 'over';

export interface GameOverDetail extends Outcome {
  /** Whether the player had an assist on at any time in the round. */
  readonly assisted: boolean;
}

export interface GameStartDetail {
  /** Whether the round is a practice, which sends no `gameover`. */
  readonly practice: boolean;
}

export interface StateChangeDetail extends GameStartDetail {
  readonly state: GameState;
  readonly previous: GameState;
}

/** The `detail` of each event, by its name. */
export interface FishingTimeDetails {
  catch: CatchDetail;
  escape: EscapeDetail;
  score: ScoreDetail;
  gamestart: GameStartDetail;
  gameover: GameOverDetail;
  statechange: StateChangeDetail;
}

export type RoundEventMap = { [Type in keyof FishingTimeDetails]: CustomEvent<FishingTimeDetails[Type]> };
