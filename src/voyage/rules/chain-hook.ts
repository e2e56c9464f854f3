import type { Boat } from '../../engine/boat.js';
import type { Cast } from '../../engine/cast.js';
import type { Emit } from '../../engine/events.js';
import type { Fight } from '../../engine/fight.js';
import type { Fish } from '../../engine/fish.js';
import { Hook } from '../../engine/hook.js';
import { clamp, cosine, STEP_SECONDS } from '../../engine/maths.js';
import type { Rules } from '../../engine/rules.js';
import type { Chain } from './chain.js';
import type { Creature } from './creature.js';
import type { EmitChainEvent } from './events.js';
import { LEGEND_RANK } from './food-chain.js';
import type { Tackle } from './gear.js';

/** With a bait in tow the boat is slower, so that a short press is a small move. */
const TOWING = 0.7;
/** After a tap the bait hangs and then gathers speed, so about two taps a second hold it level. */
const SINK_ACCELERATION = 420;
const SINK_SPEED = 170;
const QUICK_TAP_SPEED = 125;
/** How far a tap lifts: the same for most, so that depth is under the player's thumb. */
const LIFT_PX = { usual: 48, heavy: 34, legend: 15 };
const HEAVY_PULL = 60;
/** The share of its slant that the line loses in a second. */
const STRAIGHTENING = 1.6;
/** How near a mouth the bait must come, and how far under the surface it is safe. */
const BITE_PX = 34;
const SURFACE_PX = 6;
/** After each bite nothing swallows or stings for this long, so that every link is seen. */
const GULP_STEPS = 24;
/** A swallow costs this much of the power bar for each rank, so a tired line cannot take a large fish. */
const GULP_JOLT = 8;
/** Only this share of a hazard's box stings, so that a near miss is a miss. */
const STING_SHARE = 0.5;

/** The hook of a voyage. Whatever it takes is bait: it sinks, it can be towed, and larger fish swallow it. */
export class ChainHook extends Hook {
  /** The slant that the water gives a loaded line, in radians. */
  current = 0;
  shields: number;
  #sinkSpeed = 0;
  #gulpSteps = 0;
  readonly #tackle: Tackle;
  readonly #tell: EmitChainEvent;

  constructor(
    rules: Rules,
    boat: Boat,
    readonly chain: Chain,
    tackle: Tackle,
    emit: Emit,
  ) {
    super(rules, boat, chain, emit);
    this.#tell = emit;
    this.#tackle = tackle;
    this.shields = tackle.shields;
  }

  override get leeway(): number {
    return this.fight ? TOWING : super.leeway;
  }

  override foresee(water: readonly Fish[], steps: number, frozenSteps: number): Cast | undefined {
    return super.foresee(hookable(water), steps, frozenSteps);
  }

  override step(press: boolean, water: readonly Fish[]): void {
    const towed = this.fight;
    if (towed) this.#tow(towed, press && towed.takesTap);
    super.step(press, this.state === 'CAST' || (press && !towed) ? hookable(water) : water);
    if (towed) this.#meet(water as readonly Creature[]);
  }

  protected override bite(fish: Fish): void {
    if (!(fish as Creature).rank) {
      const afloat = fish.y <= this.rules.field.waterline;
      this.#tell({ type: afloat ? 'voyage.blocked' : 'voyage.sting', x: this.x, y: this.y });
      return this.miss();
    }
    const before = this.fight;
    super.bite(fish);
    this.chain.add(fish.species);
    if (before) {
      before.fish.state = 'landed';
      this.fight!.escapeProgress =
        before.escapeProgress + GULP_JOLT * Math.min(this.chain.rank - 1, 3) * this.#tackle.pull;
    }
    this.#sinkSpeed = 0;
    this.#gulpSteps = GULP_STEPS;
    this.#tow(this.fight!, false);
  }

  #tow(fight: Fight, press: boolean): void {
    const { width, height, waterline, laneEdges, lineScale, spriteScale } = this.rules.field;
    const { chain, boat } = this;
    chain.steps++;
    this.angle += (this.current - this.angle) * STRAIGHTENING * STEP_SECONDS;
    // The sides hold the bait in.
    const outside = this.x - clamp(this.x, BITE_PX, width - BITE_PX);
    if (outside * this.angle > 0) this.angle -= outside / this.rope;

    const { sinking } = this.#tackle;
    if (press) this.rope = Math.max(this.restLength, this.rope - this.#lift(fight) * lineScale);
    const speed = Math.min(
      SINK_SPEED * sinking,
      this.#sinkSpeed + (this.#sinkSpeed < QUICK_TAP_SPEED ? 1 : sinking) * SINK_ACCELERATION * STEP_SECONDS,
    );
    this.#sinkSpeed = press || chain.rank === LEGEND_RANK ? 0 : speed;
    const ropeTo = (y: number): number => (y - boat.tipY) / cosine(this.angle);
    const deepest = ropeTo((height * (laneEdges[4] + laneEdges[5])) / 2);
    this.rope = Math.min(this.rope + this.#sinkSpeed * lineScale * STEP_SECONDS, Math.max(deepest, this.rope));
    fight.pull = chain.pull;
    fight.ropeToWin = fight.ropeAtBite - ropeTo(waterline + SURFACE_PX * spriteScale);
  }

  #lift({ pull, power }: Fight): number {
    if (this.chain.rank === LEGEND_RANK) return LIFT_PX.legend;
    // A fast reel helps only quick taps on a safe line, or it would spoil holding a depth.
    const boost = this.#sinkSpeed < QUICK_TAP_SPEED && power > 0.75 ? this.#tackle.reeling : 1;
    return (pull > HEAVY_PULL ? LIFT_PX.heavy : LIFT_PX.usual) * boost;
  }

  /** Lets each creature smell, swallow or sting what is on the line. */
  #meet(water: readonly Creature[]): void {
    const { chain, x, y } = this;
    const reach = BITE_PX * this.rules.field.spriteScale;
    this.#gulpSteps--;
    for (const fish of water) {
      fish.tempted = false;
      if (!this.fight || fish.state !== 'swimming') continue;
      if (chain.tempts(fish.rank)) fish.stalk(x, y, this.#tackle.scent);
      if (this.#gulpSteps > 0 || Math.abs(fish.y - y) > Math.max(reach, fish.height * STING_SHARE)) continue;
      if (fish.tempted && Math.abs(fish.mouthX - x) < reach) {
        fish.tempted = false;
        this.bite(fish);
      } else if (Math.abs(fish.x - x) > fish.width * STING_SHARE || chain.rank === LEGEND_RANK) continue;
      else if (!fish.rank && fish.y > this.rules.field.waterline) this.#sting(fish, this.fight);
      else if (fish.rank === 1 && chain.spareHooks) {
        fish.state = 'landed';
        chain.add(fish.species);
      }
    }
    if (!this.fight) for (const fish of water) fish.tempted = false;
  }

  #sting(hazard: Creature, fight: Fight): void {
    this.#tell({ type: this.shields ? 'voyage.shielded' : 'voyage.sting', x: this.x, y: this.y });
    if (!this.shields) return this.lose(fight.fish);
    this.shields--;
    hazard.state = 'landed';
  }
}

/** A legend pays no heed to a worm. */
function hookable(water: readonly Fish[]): readonly Fish[] {
  return water.filter((fish) => (fish as Creature).rank < LEGEND_RANK);
}
