import type { Field } from '../engine/fields.js';
import { BIG_POINTS, type Fish } from '../engine/fish.js';
import { STEPS_PER_SECOND } from '../engine/maths.js';
import type { Input, Round } from '../engine/round.js';
import { delay, finger, normal, type Luck } from './hands.js';

const GLANCE_STEPS = 3;

const NEWCOMER = {
  /** From the ring appearing to the press. */
  reactionSeconds: 0.25,
  /** How far ahead they sense the ring coming, from the rhythm of the swing. */
  foresightSeconds: 0.25,
  /** The standard deviation of the moment of a cast. */
  timingErrorSeconds: 0.1,
  /** How long they pass up small fish while a big one is in view. */
  patienceSeconds: 2,
  tapsPerSecond: 4,
};

/** Give it a round and some luck, then call the result before every step. */
export type Bot = (round: Round, random: Luck) => () => Input;

/** Whether any of a fish is on screen. */
export function inView({ x, width }: Fish, field: Field): boolean {
  return x + width / 2 > 0 && x - width / 2 < field.width;
}

/** Someone new to the game, who trusts the aim guide, is late and unsteady with it, and never steers. */
export function firstTimer(changes: Partial<typeof NEWCOMER> = {}): Bot {
  const skill = { ...NEWCOMER, ...changes };
  return (round, random) => {
    const { hook, rules } = round;
    const tap = finger(skill.tapsPerSecond, 0.25, random);
    const seenFight = delay(skill.reactionSeconds, false);
    const isBig = (fish: Fish): boolean => fish.species.points >= BIG_POINTS && inView(fish, rules.field);
    let idleSteps = 0;
    let castAt = Infinity;

    return () => {
      const fighting = seenFight(!!hook.fight?.resists);
      if (hook.state !== 'IDLE' || hook.baitSteps) {
        idleSteps = 0;
        castAt = Infinity;
        return { steer: 0, press: fighting && tap() };
      }
      if (castAt === Infinity && idleSteps++ % GLANCE_STEPS === 0) {
        const choosy = idleSteps < skill.patienceSeconds * STEPS_PER_SECOND && round.fish.some(isBig);
        if ((round.aim(skill.foresightSeconds)?.species.points ?? 0) >= (choosy ? BIG_POINTS : 1)) {
          const seconds = skill.reactionSeconds + skill.timingErrorSeconds * normal(random);
          castAt = round.steps + Math.round(seconds * STEPS_PER_SECOND);
        }
      }
      return { steer: 0, press: round.steps >= castAt };
    };
  };
}
