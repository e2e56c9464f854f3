import { STEPS_PER_SECOND } from '../engine/maths.js';
import type { Input, Round } from '../engine/round.js';
import { Crates } from './rules/crates.js';
import type { Creature } from './rules/creature.js';
import { LEGEND_RANK } from './rules/food-chain.js';
import { Tide } from './rules/tide.js';

const TAP_STEPS = 9;
/** It keeps this far to the side of a hazard, and looks this far up or down the line for one. */
const BERTH_PX = 75;
const LOOKOUT_PX = 150;
/** A fish one rank further up the food chain counts as this much further away. */
const RANK_PX = 150;
const REST_STEPS = 2.5 * STEPS_PER_SECOND;
/** With no mouth in sight, it waits this long for one. */
const PATIENCE_STEPS = 3 * STEPS_PER_SECOND;

function inView(tide: Tide): Creature[] {
  return tide.fish.filter(({ x, state }) => state === 'swimming' && x > 0 && x < tide.rules.field.width);
}

/** The best fish to lead the bait to. */
export function nextMouth(tide: Tide): Creature | undefined {
  const { x, y, chain } = tide.hook;
  const distance = (fish: Creature): number => Math.hypot(fish.mouthX - x, fish.y - y) + fish.rank * RANK_PX;
  return inView(tide)
    .filter(({ rank }) => chain.tempts(rank))
    .sort((a, b) => distance(a) - distance(b))[0];
}

/** A hazard that the bait is about to meet. */
export function threat(tide: Tide): Creature | undefined {
  const { x, y } = tide.hook;
  const { spriteScale, waterline } = tide.rules.field;
  return inView(tide).find(
    (fish) =>
      !fish.rank &&
      fish.y > waterline &&
      Math.abs(fish.x - x) < BERTH_PX * 1.3 * spriteScale &&
      Math.abs(fish.y - y) < LOOKOUT_PX * spriteScale,
  );
}

/** Reels and steers for a player who has asked for that. A chain cannot be made the way a classic round is reeled. */
export class Pilot {
  #banking = false;
  #lonelySteps = 0;

  /** Keeps the bait at the depth of the next mouth, until the player presses to bank it or nothing is left to gain. */
  reelFor(leg: Round, input: Input): Input | undefined {
    const { fight } = leg.hook;
    if (!(leg instanceof Tide) || !fight) {
      this.#banking = false;
      this.#lonelySteps = 0;
      return undefined;
    }
    const mouth = nextMouth(leg);
    this.#lonelySteps = mouth ? 0 : this.#lonelySteps + 1;
    const complete = leg.hook.chain.rank >= (leg.legend?.state === 'swimming' ? LEGEND_RANK : LEGEND_RANK - 1);
    this.#banking ||= input.press || complete || this.#lonelySteps > PATIENCE_STEPS || leg.timeLeft < 4;
    const rises = this.#banking || fight.power < 0.5 || leg.hook.y > (mouth?.y ?? Infinity) + 20;
    return { ...input, press: rises && leg.steps % (fight.power < 0.4 ? TAP_STEPS / 3 : TAP_STEPS) === 0 };
  }

  /** Rests over each crate in turn, and tows a bait to the next mouth and round hazards. */
  steerFor(leg: Round, input: Input): Input | undefined {
    const towards = (gap: number): Input => ({ ...input, steer: Math.abs(gap) > 8 ? Math.sign(gap) : 0 });
    if (leg instanceof Crates)
      return towards(leg.crates[[1, 2, 1, 0][Math.floor(leg.steps / REST_STEPS) % 4]!]!.x - leg.boat.tipX);
    if (!(leg instanceof Tide) || !leg.hook.fight) return undefined;
    const { x } = leg.hook;
    const hazard = threat(leg);
    const berth = BERTH_PX * leg.rules.field.spriteScale;
    if (hazard) return towards(hazard.x + (x < hazard.x ? -berth : berth) - x);
    return towards((nextMouth(leg)?.mouthX ?? x) - x);
  }
}
