import { STEPS_PER_SECOND } from '../engine/maths.js';
import type { Input, Round } from '../engine/round.js';
import { Crates } from './rules/crates.js';
import type { Creature } from './rules/creature.js';
import { LEGEND_RANK } from './rules/food-chain.js';
import { Tide } from './rules/tide.js';

const TAP_STEPS = 9;
/** It keeps this far to the side of a hazard, and looks this far along the line for one, and this far past its goal. */
const BERTH_PX = 55;
const LOOKOUT_PX = 110;
const MARGIN_PX = 50;
/** About how fast a bait rises or sinks. */
const DEPTH_SPEED = 150;
/** A fish one rank further up the food chain counts as this much further away. */
const RANK_SECONDS = 1.2;
/** By the chain's rank: how far off a mouth may be, and how long to wait for one. Much at stake means little of both. */
const REACH_SECONDS = [0, 3, 3, 2, 4];
const PATIENCE_STEPS = [0, 180, 180, 18, 18];
const REST_STEPS = 2.5 * STEPS_PER_SECOND;

function inView(tide: Tide): Creature[] {
  return tide.fish.filter(({ x, state }) => state === 'swimming' && x > 0 && x < tide.rules.field.width);
}

/** The best fish to lead the bait to, of those that can be reached soon and before they leave. */
export function nextMouth(tide: Tide): Creature | undefined {
  const { hook, boat, rules } = tide;
  const { x, y, chain } = hook;
  let best: Creature | undefined;
  let least = Infinity;
  for (const fish of inView(tide).filter(({ rank }) => chain.tempts(rank))) {
    const gap = fish.mouthX - x;
    const closing = Math.max(1, boat.speed * hook.leeway - Math.sign(gap) * fish.velocity);
    const seconds = Math.max(Math.abs(gap) / closing, Math.abs(fish.y - y) / DEPTH_SPEED / rules.field.lineScale);
    const meetX = fish.x + fish.velocity * seconds;
    const cost = seconds + fish.rank * RANK_SECONDS;
    if (seconds < REACH_SECONDS[chain.rank]! && meetX > 0 && meetX < rules.field.width && cost < least)
      [best, least] = [fish, cost];
  }
  return best;
}

/** A hazard that the bait is about to meet on its way to this depth, or else on any way. */
export function threat(tide: Tide, goalY?: number): Creature | undefined {
  const { x, y } = tide.hook;
  const { spriteScale, waterline } = tide.rules.field;
  return inView(tide).find(
    (fish) =>
      !fish.rank &&
      fish.y > Math.max(waterline, Math.min(y, goalY ?? 0) - MARGIN_PX) &&
      fish.y < Math.max(y, goalY ?? Infinity) + MARGIN_PX &&
      Math.abs(fish.x - x) < BERTH_PX * 1.3 * spriteScale &&
      Math.abs(fish.y - y) < LOOKOUT_PX * spriteScale,
  );
}

/** Reels and steers for a player who has asked for that. A chain cannot be made the way a classic round is reeled. */
export class Pilot {
  /** The depth that it is reeling to, which is 0 to bank the chain. Undefined while it is not the one to reel. */
  #goalY: number | undefined;
  #lonelySteps = 0;

  /** Keeps the bait at the depth of the next mouth, until the player presses to bank it or nothing is left to gain. */
  reelFor(leg: Round, input: Input): Input | undefined {
    const { fight } = leg.hook;
    if (!(leg instanceof Tide) || !fight) {
      this.#lonelySteps = 0;
      return (this.#goalY = undefined);
    }
    const { rank } = leg.hook.chain;
    const { height, laneEdges } = leg.rules.field;
    const mouth = nextMouth(leg);
    this.#lonelySteps = mouth ? 0 : this.#lonelySteps + 1;
    const complete = rank >= (leg.legend?.state === 'swimming' ? LEGEND_RANK : LEGEND_RANK - 1);
    const banking =
      this.#goalY === 0 || input.press || complete || this.#lonelySteps > PATIENCE_STEPS[rank]! || leg.timeLeft < 3.5;
    this.#goalY = banking ? 0 : (mouth?.y ?? height * laneEdges[Math.min(rank + 1, 4)]!);
    const tired = fight.power < 0.4;
    const pace = tired ? TAP_STEPS / 3 : TAP_STEPS;
    return { ...input, press: (tired || leg.hook.y > this.#goalY + 10) && leg.steps % pace === 0 };
  }

  /** Rests over each crate in turn, and tows a bait to the next mouth and round hazards. */
  steerFor(leg: Round, input: Input): Input | undefined {
    const towards = (gap: number): Input => ({ ...input, steer: Math.abs(gap) > 8 ? Math.sign(gap) : 0 });
    if (leg instanceof Crates)
      return towards(leg.crates[[1, 2, 1, 0][Math.floor(leg.steps / REST_STEPS) % 4]!]!.x - leg.boat.tipX);
    if (!(leg instanceof Tide) || !leg.hook.fight) return (this.#goalY = undefined);
    const { x } = leg.hook;
    const hazard = threat(leg, this.#goalY);
    const berth = BERTH_PX * leg.rules.field.spriteScale;
    if (hazard) return towards(hazard.x + (x < hazard.x ? -berth : berth) - x);
    const mouth = this.#goalY !== 0 && nextMouth(leg);
    return towards(mouth ? mouth.mouthX + mouth.velocity * 0.4 - x : 0);
  }
}
