import { delay, finger, STEPS_PER_SECOND } from './hands.js';

/** Sails to the left side and casts at the far right of the swing, which is the longest line there is. */
function aimFurthest(round) {
  for (let step = 0; step < 30 * STEPS_PER_SECOND; step++) round.step({ steer: -1 });
  while (Math.sin(round.hook.phase) < 0.999) round.step();
}

/** Seconds from the longest cast into empty water until the hook is back. */
export function longestMissSeconds(Round, field) {
  const round = new Round({ seed: 'miss', field, roster: 'none' });
  aimFurthest(round);
  const castAt = round.steps;
  round.step({ press: true });
  while (round.hook.state !== 'IDLE') round.step();
  return (round.steps - castAt) / STEPS_PER_SECOND;
}

/**
 * How long even taps, begun a quarter of a second after the bite, take to win the fight with a species at the end of
 * the longest line. Infinite if it breaks free.
 */
export function secondsFromDeepest(Round, field, { points, strength, escapeRate }, tapsPerSecond) {
  // Flattened, and laid at the very end of the line, it cannot be hooked any higher.
  const carpet = {
    name: 'Carpet',
    points: Math.min(points, 1),
    strength,
    escapeRate,
    size: [600, 1],
    speed: 1,
    cap: 1,
  };
  const round = new Round({ seed: 'deepest', field, roster: 'none', species: [carpet] });
  aimFurthest(round);
  const { boat, hook, fish } = round;
  const { range, angle } = round.foresee();
  fish[0].x = boat.tipX + range * Math.sin(angle);
  fish[0].y = boat.tipY + range * Math.cos(angle);
  round.step({ press: true });
  while (hook.state === 'CAST') round.step();
  const bittenAt = round.steps;
  const tap = finger(tapsPerSecond, 0, Math.random);
  const seenFight = delay(0.25, false);
  while (hook.fight) round.step({ press: seenFight(true) && tap() });
  return hook.throw ? (round.steps - bittenAt) / STEPS_PER_SECOND : Infinity;
}
