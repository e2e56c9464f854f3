import { inView } from '../../dist/lib/balance/first-timer.js';
import { normal, STEPS_PER_SECOND } from './hands.js';

export const PRIZE_POINTS = 500;

export { inView };

/** What a player can tell from the screen. The pace of the swing and of the cast are learnt by watching them. */
export class Eyes {
  #round;
  #skill;
  #random;
  #noticed = new WeakMap();
  #phase = 0;
  #rope = 0;
  #swingRadians = 0;
  #phasePerSecond = 0;
  #castSpeed;

  constructor(round, skill, random) {
    this.#round = round;
    this.#skill = skill;
    this.#random = random;
    // A guess, until the first cast shows better.
    this.#castSpeed = round.rules.field.height;
  }

  /** Called once a step. */
  watch() {
    const { state, phase, angle, rope } = this.#round.hook;
    if (phase > this.#phase) {
      this.#phasePerSecond = (phase - this.#phase) * STEPS_PER_SECOND;
      this.#swingRadians = Math.max(this.#swingRadians, Math.abs(angle));
    }
    if (state === 'CAST' && rope > this.#rope) this.#castSpeed = (rope - this.#rope) * STEPS_PER_SECOND;
    this.#phase = phase;
    this.#rope = rope;
  }

  /** The fish on screen, each with the share of the true lead that this player would give it. */
  sightings() {
    const { fish: water, rules } = this.#round;
    const { lead, leadError } = this.#skill;
    return water
      .filter((fish) => inView(fish, rules.field))
      .map((fish) => {
        if (!this.#noticed.has(fish)) this.#noticed.set(fish, { fish, lead: lead + leadError * normal(this.#random) });
        return this.#noticed.get(fish);
      });
  }

  /** Whether a warning shows that a prize is about to enter. */
  get warned() {
    const { fish: water, rules } = this.#round;
    return water.some((fish) => fish.species.points >= PRIZE_POINTS && !inView(fish, rules.field));
  }

  /** The fish that a cast made in `seconds` from now looks set to hit first, if any. */
  foresee(sightings, seconds) {
    const { boat, hook, rules } = this.#round;
    const angle = this.#swingRadians * Math.sin(hook.phase + this.#phasePerSecond * seconds);
    const slope = Math.tan(angle);
    const cosine = Math.cos(angle);
    let first;
    let firstTop = Infinity;
    let central = false;
    for (const { fish, lead } of sightings) {
      const top = fish.y - fish.height / 2;
      const depth = fish.y - boat.tipY;
      const lineX = boat.tipX + depth * slope;
      if (top > firstTop || lineX < 0 || lineX > rules.field.width) continue;
      const sinkSeconds = (depth / cosine - hook.restLength) / this.#castSpeed;
      const gap = Math.abs(fish.x + fish.velocity * (seconds + sinkSeconds * lead) - lineX);
      const reach = (fish.width + fish.height * Math.abs(slope)) / 2;
      if (gap > reach + this.#skill.clearance * rules.field.spriteScale) continue;
      first = fish;
      firstTop = top;
      // People aim at the body, not at the tip of a fin.
      central = gap < reach * 0.7;
    }
    return central ? first : undefined;
  }
}
