import type { FieldId } from './fields.js';

interface Named {
  /** The id of the species. */
  readonly species: string;
  readonly name: string;
}

export interface CatchDetail extends Named {
  readonly points: number;
  /** Added to the clock. Absent if none were. */
  readonly seconds?: number;
}

export interface EscapeDetail extends Named {
  /** What the escape cost: 0 or more. */
  readonly penalty: number;
}

export interface ScoreDetail {
  readonly score: number;
  readonly delta: number;
  readonly reason: 'catch' | 'escape' | 'evade';
  readonly species: string;
  readonly best: number;
}

export interface Outcome {
  readonly result: 'win' | 'lose';
  readonly score: number;
  /** From 0 for a loss up to 3. */
  readonly stars: number;
  readonly winScore: number;
  readonly best: number;
  /** How many of each species were landed, by id. */
  readonly catches: Readonly<Record<string, number>>;
  readonly seed: string;
  readonly field: FieldId;
  /** The inputs of the round as URL-safe text, for `verifyReplay`. */
  readonly replay: string;
}

/** What can happen in one step, as plain JSON. */
export type RoundEvent =
  | ({ readonly type: 'catch' } & CatchDetail)
  | ({ readonly type: 'escape' } & EscapeDetail)
  | ({ readonly type: 'score' } & ScoreDetail)
  | ({ readonly type: 'gameover' } & Outcome)
  /** Something took the hook; something worth 500 or more is about to enter. */
  | ({ readonly type: 'bite' | 'approach' } & CatchDetail)
  /** A fish that had broken free left the field, at this place. */
  | { readonly type: 'evade'; readonly penalty: number; readonly x: number; readonly y: number }
  /** A tap counted. Tension runs from 0 (safe) to 1 (breaking free). */
  | { readonly type: 'reel'; readonly tension: number }
  /** The clock reached a whole second. */
  | { readonly type: 'tick'; readonly timeLeft: number }
  /** The hook left the rod, entered the water, or turned back empty; the throw began; new bait is on. */
  | { readonly type: 'cast' | 'splash' | 'miss' | 'throw' | 'baited' }
  /** The target was first reached; the last rush began. */
  | { readonly type: 'target' | 'rush' }
  /** A mode's own, which begins with its name. A classic round has none. */
  | { readonly type: `${string}.${string}` };

export type Emit = (event: RoundEvent) => void;
