/**
 * Players with human limits. Each export makes a factory `(round, random) => () => ({ steer, press })`: give it a
 * round and a source of numbers from 0 up to 1, then call the result before every step.
 */
import { angler } from './angler.js';

import { finger, STEPS_PER_SECOND } from './hands.js';

/** A sweeping boat turns at this share of the width from either side. */
const SWEEP_MARGIN = 0.15;

/**
 * Presses without looking, with the boat standing still or sweeping from side to side. Each time that the hook is
 * back, it rests for `pauseSeconds`, or for a random time up to that if it is `restless`.
 */
export function neverAims({ tapsPerSecond, sweeps = false, pauseSeconds = 0, restless = false }) {
  return ({ boat, hook, rules }, random) => {
    const tap = finger(tapsPerSecond, 0.1, random);
    let steer = sweeps ? 1 : 0;
    let restSteps = 0;
    return () => {
      if (steer * (boat.tipX / rules.field.width - 0.5) > 0.5 - SWEEP_MARGIN) steer = -steer;
      if (hook.state === 'IDLE') return { steer, press: restSteps-- <= 0 && tap() };
      if (pauseSeconds) restSteps = pauseSeconds * STEPS_PER_SECOND * (restless ? random() : 1);
      return { steer, press: tap() };
    };
  };
}

export { firstTimer } from '../../dist/lib/balance/first-timer.js';

/** Goes for what looks good, leads it too little and unevenly, and soon settles for a small fish. */
export function casual() {
  return angler({
    reactionSeconds: 0.25,
    timingErrorSeconds: 0.1,
    lead: 0.7,
    leadError: 0.3,
    clearance: 0,
    steeringSlack: 120,
    patienceSeconds: 3,
    tapsPerSecond: 5,
    unevenness: 0.25,
  });
}

/** Gets into place, waits for a clear line to the best fish, and leads it well. */
export function expert() {
  return angler({
    reactionSeconds: 0.2,
    timingErrorSeconds: 0.03,
    lead: 1,
    leadError: 0.08,
    clearance: 8,
    steeringSlack: 40,
    patienceSeconds: 8,
    tapsPerSecond: 8,
    unevenness: 0.12,
  });
}
