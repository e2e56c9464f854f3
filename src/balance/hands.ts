import { STEPS_PER_SECOND } from '../engine/maths.js';

/** Draws numbers from 0 up to 1. */
export type Luck = () => number;

/** A draw from the standard normal distribution. */
export function normal(random: Luck): number {
  return Math.sqrt(-2 * Math.log(1 - random())) * Math.cos(2 * Math.PI * random());
}

/**
 * A finger that taps at a mean rate. Call the result once a step; it returns whether the finger came down.
 * `unevenness` is the standard deviation of a gap, as a share of the mean gap.
 */
export function finger(tapsPerSecond: number, unevenness: number, random: Luck): () => boolean {
  let stepsLeft = 0;
  return () => {
    if (--stepsLeft > 0) return false;
    stepsLeft += (STEPS_PER_SECOND / tapsPerSecond) * Math.max(0.3, 1 + unevenness * normal(random));
    return true;
  };
}

/** Call the result once a step with what is so now; it returns what was so `seconds` ago. */
export function delay<T>(seconds: number, initial: T): (value: T) => T {
  const values = new Array<T>(Math.round(seconds * STEPS_PER_SECOND)).fill(initial);
  let next = 0;
  return (value) => {
    const old = values[next]!;
    values[next] = value;
    next = (next + 1) % values.length;
    return old;
  };
}
