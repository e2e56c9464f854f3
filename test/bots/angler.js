import { Eyes, PRIZE_POINTS } from './eyes.js';
import { delay, finger, normal, STEPS_PER_SECOND } from './hands.js';

/**
 * @typedef {object} Skill
 * @property {number} reactionSeconds From seeing something to acting on it.
 * @property {number} timingErrorSeconds Standard deviation of the moment of a cast.
 * @property {number} lead The mean share of the true lead that it gives a moving fish.
 * @property {number} leadError Standard deviation of that share, from fish to fish.
 * @property {number} clearance Pixels by which it tries to pass whatever is in the way.
 * @property {number} steeringSlack Pixels from the ideal spot within which it leaves the boat alone.
 * @property {number} patienceSeconds How long it passes up small fish for a big one. It always waits for a prize.
 * @property {number} tapsPerSecond
 * @property {number} unevenness Standard deviation of the gap between taps, as a share of it.
 */

const BIG_POINTS = 100;
const GLANCE_STEPS = 3;
/** The furthest ahead that it follows a shot to find the best moment. */
const FORESIGHT_SECONDS = 0.3;
/** About how long it takes to line up a shot and sink the hook. */
const SHOT_SECONDS = 1;

/** The most tempting fish that the boat can still get over, and where to meet it. */
function chooseTarget(sightings, { boat, rules }) {
  let best;
  for (const { fish, lead } of sightings) {
    if (fish.species.points <= 0) continue;
    const ahead = fish.x + fish.velocity * SHOT_SECONDS * lead;
    const gap = ahead - boat.tipX;
    const closingSpeed = boat.speed - Math.sign(gap) * fish.velocity;
    // The swing covers the last stretch.
    const distance = Math.max(0, Math.abs(gap) - (fish.y - boat.tipY) * 0.3);
    const seconds = distance / Math.max(1, closingSpeed);
    const x = ahead + fish.velocity * seconds;
    if (fish.direction > 0 ? x > rules.field.width : x < 0) continue;
    const appeal = fish.species.points / (1 + seconds);
    if (!best || appeal > best.appeal) best = { points: fish.species.points, x, appeal };
  }
  return best;
}

/**
 * A player who steers to a fish, waits for the swing to line up, casts and reels.
 * @param {Skill} skill
 */
export function angler(skill) {
  return (round, random) => {
    const { boat, hook, rules } = round;
    const eyes = new Eyes(round, skill, random);
    const tap = finger(skill.tapsPerSecond, skill.unevenness, random);
    const seenFight = delay(skill.reactionSeconds, false);
    const seenGoal = delay(skill.reactionSeconds, undefined);
    let goalX;
    let idleSteps = 0;
    /** The step of a cast that is decided on, and too near to call off. */
    let castAt;
    let steer = 0;

    function glance() {
      const sightings = eyes.sightings();
      const target = chooseTarget(sightings, round);
      goalX = eyes.warned ? rules.field.width / 2 : target?.x;

      const patient = idleSteps < skill.patienceSeconds * STEPS_PER_SECOND;
      let leastPoints = 1;
      if (eyes.warned || target?.points >= PRIZE_POINTS) leastPoints = PRIZE_POINTS;
      else if (patient && target?.points >= BIG_POINTS) leastPoints = BIG_POINTS;

      const fish = eyes.foresee(sightings, skill.reactionSeconds);
      if (!fish || fish.species.points < leastPoints) return;
      // Aims for the middle of the time during which the shot is on.
      let open = 0;
      while (open < FORESIGHT_SECONDS && eyes.foresee(sightings, skill.reactionSeconds + open) === fish) open += 0.02;
      const seconds = skill.reactionSeconds + open / 2 + skill.timingErrorSeconds * normal(random);
      castAt = round.steps + Math.round(seconds * STEPS_PER_SECOND);
    }

    return () => {
      eyes.watch();
      const fighting = seenFight(!!hook.fight?.resists);
      const goal = seenGoal(goalX);
      if (hook.state !== 'IDLE') {
        idleSteps = steer = 0;
        goalX = castAt = undefined;
        return { steer, press: fighting && tap() };
      }
      // Nobody lines up a cast before the bait is nearly on.
      const baiting = hook.baitSteps > skill.reactionSeconds * STEPS_PER_SECOND;
      if (castAt === undefined && !baiting && idleSteps++ % GLANCE_STEPS === 0) glance();
      if (castAt !== undefined) {
        const press = round.steps >= castAt;
        if (press) castAt = undefined;
        return { steer: 0, press };
      }
      // Sets off when clearly out of place, and holds the key until it gets there.
      const gap = (goal ?? boat.tipX) - boat.tipX;
      if (Math.abs(gap) > skill.steeringSlack * rules.field.spriteScale) steer = Math.sign(gap);
      else if (Math.sign(gap) !== steer) steer = 0;
      return { steer, press: false };
    };
  };
}
