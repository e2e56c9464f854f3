import type { RoundEvent } from '../../engine/events.js';
import { Fish } from '../../engine/fish.js';
import { STEPS_PER_SECOND } from '../../engine/maths.js';
import type { Input } from '../../engine/round.js';
import { TUNING } from '../../engine/rulesets/rules-2/tuning.js';
import type { Gear } from './gear.js';
import { Leg, rulesOfLeg } from './leg.js';
import type { Chart } from './route.js';

/** After this long she takes the middle crate, so that every voyage ends. */
const WAIT_SECONDS = 120;
/** The crates float in for this long. Taps left over from the tide put off the first cast a little longer. */
const ARRIVAL_STEPS = 70;
const GUARD_STEPS = { afterTap: 30, most: 4 * STEPS_PER_SECOND };
/** Between two crates, as a share of the width. */
const GAP = 0.31;
const DEPTH_PX = 96;

/** The hook hangs still, because this is a choice and not a test. */
const CALM = { hook: { ...TUNING.hook, maxSwingRadians: 0 }, fight: { ...TUNING.fight, trashSpeed: 420 } };

/** The choice between tides: three crates, of which one is hooked. */
export class Crates extends Leg {
  /** From left to right, as in `offer`. */
  readonly crates: readonly Fish[];

  constructor(
    chart: Chart,
    readonly offer: readonly Gear[],
  ) {
    super(
      rulesOfLeg(chart, {
        name: 'crates',
        duration: WAIT_SECONDS,
        winScore: 1,
        endOnWin: true,
        roster: [],
        tuning: CALM,
      }),
    );
    this.crates = offer.map((id) => new Fish({ ...chart.crate, id, label: '✓' }, this.rules, 1, 0));
    this.spawner.fish.push(...this.crates);
    this.hook.baitSteps = ARRIVAL_STEPS;
    this.#drift();
  }

  /** Once it is over. */
  get chosen(): Gear {
    return this.offer.find((gear) => this.outcome?.catches[gear]) ?? this.offer[1]!;
  }

  override step(input?: Partial<Input>): RoundEvent[] {
    const { hook, steps } = this;
    if (input?.press && hook.baitSteps && hook.state === 'IDLE' && steps < GUARD_STEPS.most)
      hook.baitSteps = Math.max(hook.baitSteps, GUARD_STEPS.afterTap);
    if (steps < ARRIVAL_STEPS) this.#drift();
    return super.step(input);
  }

  #drift(): void {
    const { width, waterline, spriteScale } = this.rules.field;
    const left = 1 - (this.steps + 1) / ARRIVAL_STEPS;
    this.crates.forEach((crate, i) => {
      crate.x = width * (0.5 + (i - 1) * GAP - left * left);
      crate.y = crate.laneY = waterline + DEPTH_PX * spriteScale;
    });
  }
}
