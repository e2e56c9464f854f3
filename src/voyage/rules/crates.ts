import type { RoundEvent } from '../../engine/events.js';
import { Fish } from '../../engine/fish.js';
import { STEPS_PER_SECOND } from '../../engine/maths.js';
import type { Input } from '../../engine/round.js';
import { TUNING } from '../../engine/rulesets/rules-2/tuning.js';
import type { Gear } from './gear.js';
import { Leg, rulesOfLeg } from './leg.js';
import type { Chart } from './route.js';

/** After this long she takes the middle crate, so that every voyage ends. */
const WAIT_SECONDS = 60;
/** Taps left over from the tide put off the first cast, for no longer than this. */
const GUARD_STEPS = { least: 70, afterTap: 30, most: 4 * STEPS_PER_SECOND };
/** Where the outer crates lie, as a share of the hook's widest swing: it reaches all three, and lingers at those. */
const SPREAD = 0.86;

/** The choice between tides: three crates, of which one is hooked. */
export class Crates extends Leg {
  /** From left to right, as in `offer`. */
  readonly crates: readonly Fish[];

  constructor(
    chart: Chart,
    readonly offer: readonly Gear[],
  ) {
    const tuning = { fight: { ...TUNING.fight, trashSpeed: 420 } };
    super(
      rulesOfLeg(chart, { name: 'crates', duration: WAIT_SECONDS, winScore: 1, endOnWin: true, roster: [], tuning }),
    );
    const { field } = chart;
    const y = field.height * (field.width > field.height ? 0.52 : 0.56);
    const gap = (y - this.boat.tipY) * TUNING.hook.maxSwingRadians * field.swingScale * SPREAD * 1.15;
    this.crates = offer.map((gear, i) =>
      Object.assign(new Fish({ ...chart.crate, id: gear }, this.rules, 1, 0), {
        x: field.width / 2 + (i - 1) * gap,
        y,
        laneY: y,
      }),
    );
    this.spawner.fish.push(...this.crates);
    this.hook.baitSteps = GUARD_STEPS.least;
  }

  /** Once it is over. */
  get chosen(): Gear {
    return this.offer.find((gear) => this.outcome?.catches[gear]) ?? this.offer[1]!;
  }

  override step(input?: Partial<Input>): RoundEvent[] {
    const { hook, steps } = this;
    if (input?.press && hook.baitSteps && hook.state === 'IDLE' && steps < GUARD_STEPS.most)
      hook.baitSteps = Math.max(hook.baitSteps, GUARD_STEPS.afterTap);
    return super.step(input);
  }
}
