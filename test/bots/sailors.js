/** Players of a tide, with human limits. Each export makes a factory like those in bots.js. */
import { chainer } from './chainer.js';

/** Ways to answer the voyage's one question: bank it, or go for more? */
export const POLICIES = {
  always: () => true,
  /** Only when nothing could swallow the chain. */
  never: ({ rank, legend, length }) => rank >= 4 && !(legend && length >= 3),
  /** Goes on only for a mouth that is near enough for what is at stake, and banks before the clock runs out. */
  weighs({ mouth, rank, seconds, timeLeft, power, legend, length }) {
    if (timeLeft < 2 + rank * 0.5 && rank > 1) return true;
    if (legend && length >= 3) return power < 0.3;
    if (rank < 3) return seconds > 9;
    return !mouth || mouth.seconds > 2 || power < 0.35;
  },
  /** Follows a mouth that is gaping close by, and is glad of any chain. */
  timid: ({ mouth, length, seconds, power }) => power < 0.5 || (length > 1 ? !mouth?.fish.tempted : seconds > 3),
};

const SMALL = (rank) => rank <= 2;

export function newSailor(changes) {
  return chainer({
    reactionSeconds: 0.3,
    timingErrorSeconds: 0.1,
    anticipation: 0.3,
    slack: 110,
    alertness: 0.4,
    tapsPerSecond: 4,
    patienceSeconds: 0,
    banks: POLICIES.timid,
    ...changes,
  });
}

export function casualSailor(changes) {
  return chainer({
    reactionSeconds: 0.25,
    timingErrorSeconds: 0.1,
    anticipation: 0.6,
    slack: 55,
    alertness: 0.75,
    tapsPerSecond: 5,
    patienceSeconds: 0,
    banks: POLICIES.weighs,
    ...changes,
  });
}

export function expertSailor(changes) {
  return chainer({
    reactionSeconds: 0.2,
    timingErrorSeconds: 0.03,
    anticipation: 0.9,
    slack: 25,
    alertness: 0.97,
    tapsPerSecond: 8,
    patienceSeconds: 0.5,
    prefers: SMALL,
    banks: POLICIES.weighs,
    ...changes,
  });
}
