import { oneOf } from '../config/readers.js';
import { readValue, valueOrThrow } from '../config/values.js';
import { FIELD_IDS, type FieldId } from '../engine/fields.js';
import { clamp, lerp } from '../engine/maths.js';

/** How simulated first-time players fare. Without a field, each method speaks of all three together. */
export class Odds {
  readonly #scores: Readonly<Record<FieldId, readonly number[]>>;

  constructor(
    scores: Readonly<Record<FieldId, readonly number[]>>,
    /** The species that were skipped, and why. */
    readonly warnings: readonly string[],
  ) {
    this.#scores = scores;
  }

  /** The `win-score` that about this share of them reach, from 0 to 1. It is never below 1. */
  targetFor(share: number, field?: FieldId): number {
    if (!(share >= 0 && share <= 1)) throw new RangeError(`The share is ${share}, and should be from 0 to 1`);
    const scores = this.#in(field);
    const place = (1 - share) * (scores.length - 1);
    const score = lerp(scores[Math.floor(place)]!, scores[Math.ceil(place)]!, place % 1);
    // More digits would claim more than is known.
    const step = score < 100 ? 1 : score < 1000 ? 5 : 10;
    return clamp(Math.round(score / step) * step, 1, 1_000_000);
  }

  /** The share of them that reach a score, from 0 to 1. */
  shareReaching(score: number, field?: FieldId): number {
    const scores = this.#in(field);
    return scores.filter((each) => each >= score).length / scores.length;
  }

  #in(field: FieldId | undefined): number[] {
    const id = valueOrThrow(readValue('field', oneOf(...FIELD_IDS), field));
    return (id ? [...this.#scores[id]] : Object.values(this.#scores).flat()).sort((a, b) => a - b);
  }
}
