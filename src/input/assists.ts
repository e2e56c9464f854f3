import type { Input, Round } from '../engine/round.js';

export const REELING = ['tap', 'hold', 'auto'] as const;
export type Reeling = (typeof REELING)[number];

/** A brisk human pace, and the fastest that counts, for when the fish is gaining. */
const TAP_STEPS = 8;
const URGENT_TAP_STEPS = 4;
/** The boat moves on and then rests, because a cast is much easier to time from a still one. */
const SWEEP_STEPS = 150;
const MOVING_STEPS = 30;
const TURN_AT = 0.2;

/** Adds reel taps to the player's input during a fight. */
export function reelFor({ hook: { fight }, steps }: Round, input: Input): Input {
  if (!fight?.resists) return input;
  return { ...input, press: input.press || steps % (fight.power < 0.6 ? URGENT_TAP_STEPS : TAP_STEPS) === 0 };
}

/** Steers from side to side in place of the player. */
export class Sweeper {
  #direction = 1;
  #idleSteps = 0;

  steerFor({ boat, hook, rules }: Round, input: Input): Input {
    if (hook.state === 'IDLE') this.#idleSteps++;
    const moving = this.#idleSteps % SWEEP_STEPS >= SWEEP_STEPS - MOVING_STEPS;
    const across = boat.tipX / rules.field.width;
    if (!moving && (across < TURN_AT || across > 1 - TURN_AT)) this.#direction = across < 0.5 ? 1 : -1;
    return { ...input, steer: moving ? this.#direction : 0 };
  }
}
