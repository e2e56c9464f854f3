import { inView } from './eyes.js';
import { delay, finger, normal, STEPS_PER_SECOND } from './hands.js';

const BIG_POINTS = 100;
const GLANCE_STEPS = 3;

/**
 * Someone new to the game, who trusts the aim guide and judges nothing for themselves.
 * @param {object} skill
 * @param {number} skill.reactionSeconds From the ring appearing to the press.
 * @param {number} skill.foresightSeconds How far ahead they sense the ring coming, from the rhythm of the swing.
 * @param {number} skill.timingErrorSeconds Standard deviation of the moment of a cast.
 * @param {number} skill.patienceSeconds How long they pass up small fish while a big one is in view.
 * @param {boolean} skill.steers Whether they drift towards a big fish.
 * @param {number} skill.tapsPerSecond
 */
export function guideFollower(skill) {
  return (round, random) => {
    const { boat, hook, rules } = round;
    const tap = finger(skill.tapsPerSecond, 0.25, random);
    const seenFight = delay(skill.reactionSeconds, false);
    const seenGoal = delay(skill.reactionSeconds, undefined);
    let idleSteps = 0;
    let castAt;

    return () => {
      const fighting = seenFight(!!hook.fight?.resists);
      const big = round.fish.find((fish) => fish.species.points >= BIG_POINTS && inView(fish, rules.field));
      const goalX = seenGoal(big?.x);
      if (hook.state !== 'IDLE' || hook.baitSteps) {
        idleSteps = 0;
        castAt = undefined;
        return { steer: 0, press: fighting && tap() };
      }
      if (castAt === undefined && idleSteps++ % GLANCE_STEPS === 0) {
        const leastPoints = big && idleSteps < skill.patienceSeconds * STEPS_PER_SECOND ? BIG_POINTS : 1;
        if (round.aim(skill.foresightSeconds)?.species.points >= leastPoints) {
          const seconds = skill.reactionSeconds + skill.timingErrorSeconds * normal(random);
          castAt = round.steps + Math.round(seconds * STEPS_PER_SECOND);
        }
      }
      if (castAt !== undefined) return { steer: 0, press: round.steps >= castAt };
      const gap = (goalX ?? boat.tipX) - boat.tipX;
      return { steer: skill.steers && Math.abs(gap) > rules.field.width / 5 ? Math.sign(gap) : 0, press: false };
    };
  };
}
