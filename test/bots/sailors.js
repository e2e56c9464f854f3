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
    if (legend && length >= 3 && mouth?.seconds < 4) return power < 0.3;
    if (rank < 3) return seconds > 9;
    return !mouth || mouth.seconds > 2 || power < 0.25;
  },
  /** Follows a mouth that is close by, and is glad of any chain. */
  timid: ({ mouth, length, seconds, power, rank }) =>
    power < 0.5 || rank > 2 || (length > 1 ? !(mouth?.seconds < 1.2) : seconds > 4),
};

const SMALL = (rank) => rank <= 2;

export function newSailor(changes) {
  return chainer({
    reactionSeconds: 0.3,
    timingErrorSeconds: 0.1,
    anticipation: 0.3,
    slack: 90,
    alertness: 0.4,
    nerve: 0.6,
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
    anticipation: 0.5,
    slack: 80,
    alertness: 0.6,
    nerve: 0.5,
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
    nerve: 0.5,
    tapsPerSecond: 8,
    patienceSeconds: 0.5,
    prefers: SMALL,
    positions: true,
    banks: POLICIES.weighs,
    ...changes,
  });
}
