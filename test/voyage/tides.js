import { Voyage } from '../../dist/lib/voyage/index.js';
import { Creature } from '../../dist/lib/voyage/rules/creature.js';
import { tackleOf } from '../../dist/lib/voyage/rules/gear.js';
import { Tide } from '../../dist/lib/voyage/rules/tide.js';
import { botRandom } from '../bots/play.js';
import { until } from '../support/rounds.js';

/** Any tide of a voyage, without playing up to it. */
export function tideAt(index, { gear = [], ...options } = {}) {
  return new Tide(new Voyage({ seed: 'test', ...options }).chart, index, tackleOf(gear));
}

/** Plays a tide to its end with a bot, and returns what happened. */
export function fish(tide, sailor) {
  const decide = sailor(tide, botRandom(tide.rules.seed));
  return until(tide, () => false, decide);
}

/** A bot that steers and presses at random, by turns fast and slow. */
export const monkey = (leg, random) => {
  let [steer, rate] = [0, 0];
  return () => {
    if (random() < 0.03) [steer, rate] = [Math.floor(random() * 3) - 1, random() < 0.3 ? 0 : random() * 0.2];
    return { steer, press: random() < rate };
  };
};

/** Empties the sea of all but what is on the line. */
function clear(tide) {
  for (const each of tide.fish) if (each.state === 'swimming') each.state = 'landed';
}

/** Steps in an empty sea. */
export function alone(tide, done, input = () => ({})) {
  return until(tide, done, (step) => {
    clear(tide);
    return input(step);
  });
}

/** Puts a still creature of a rank into the sea. Rank 0 is a hazard. */
export function put(tide, rank, x, y) {
  const make = (species) => new Creature({ ...species, habit: undefined }, tide.rules, 1, 0, () => 1);
  const creature = tide.rules.roster.map(make).find((each) => each.rank === rank);
  Object.assign(creature, { x, y, laneY: y });
  tide.fish.push(creature);
  return creature;
}

/** Holds a creature's mouth, or a hazard's middle, at the bait for a step, once the last gulp is over. */
export function offer(tide, rank) {
  const end = tide.steps + 25;
  alone(
    tide,
    () => tide.steps === end,
    (step) => ({ press: step % 24 === 0 }),
  );
  clear(tide);
  const creature = put(tide, rank, tide.hook.x, tide.hook.y);
  if (rank > 1) creature.x -= creature.mouthX - creature.x;
  return tide.step();
}

/** A tide with a chain of these ranks on the line, in mid-water. */
export function withChain([bait, ...mouths], index = 0, options = {}) {
  const tide = tideAt(index, options);
  clear(tide);
  put(tide, bait, tide.boat.tipX, 400);
  tide.step({ press: true });
  until(tide, () => tide.hook.state !== 'CAST');
  for (const rank of mouths) offer(tide, rank);
  return tide;
}

/** Reels until the line is empty. */
export const reelIn = (tide) =>
  alone(
    tide,
    () => tide.hook.state !== 'HOOKED',
    (step) => ({ press: step % 8 === 0 }),
  );
