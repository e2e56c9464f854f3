import { delay, finger, STEPS_PER_SECOND } from './hands.js';

/** Sails to the left side and casts at the far right of the swing, which is the longest line there is. */
function castFurthest(round) {
  for (let step = 0; step < 30 * STEPS_PER_SECOND; step++) round.step({ steer: -1 });
  while (Math.sin(round.hook.phase) < 0.999) round.step();
  round.step({ press: true });
}

/** Seconds from the longest cast into empty water until the hook is back. */
export function longestMissSeconds(Round, field) {
  const round = new Round({ seed: 'miss', field, roster: 'none' });
  castFurthest(round);
  const castAt = round.steps - 1;
  while (round.hook.state !== 'IDLE') round.step();
  return (round.steps - castAt) / STEPS_PER_SECOND;
}

/** Whether even taps, begun a quarter of a second after the bite, land a species from the end of the longest line. */
export function landsFromDeepest(Round, field, id, tapsPerSecond) {
  // Flattened, and laid at the very end of the line, it cannot be hooked any higher.
  const carpet = { id, lanes: 'all', size: [600, 1], speed: 1, cap: 1 };
  const round = new Round({ seed: 'deepest', field, roster: 'none', species: [carpet] });
  castFurthest(round);
  const { boat, hook, fish } = round;
  fish[0].x = boat.tipX + hook.range * Math.sin(hook.angle);
  fish[0].y = boat.tipY + hook.range * Math.cos(hook.angle);
  const tap = finger(tapsPerSecond, 0, Math.random);
  const seenFight = delay(0.25, false);
  while (round.hook.state !== 'IDLE' && !round.over) {
    const events = round.step({ press: seenFight(!!round.hook.fight) && tap() });
    if (events.some(({ type }) => type === 'catch')) return true;
  }
  return false;
}
