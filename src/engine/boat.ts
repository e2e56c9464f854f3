import type { HookState } from './hook-state.js';
import { approach, clamp, STEP_SECONDS } from './maths.js';
import type { Rules } from './rules.js';

export type BoatState = 'IDLE' | 'MOVING_LEFT' | 'MOVING_RIGHT' | 'CASTING' | 'REELING';

/**
 * The player steers the rod tip, and the hull follows at a rod's length. Turning round swings the rod across the
 * hull at the same speed, so the aim never jumps.
 */
export class Boat {
  state: BoatState = 'IDLE';
  /** The middle of the hull. */
  x: number;
  tipX: number;
  readonly tipY: number;
  /** Pixels a second. */
  readonly speed: number;
  /** From the middle of the hull to the rod tip, once the boat has turned. */
  readonly reach: number;
  readonly #halfHull: number;
  readonly #tipMargin: number;
  readonly #fieldWidth: number;

  constructor({ field, ruleset }: Rules) {
    const { speed, hullLength, rodReach, rodHeight, tipMargin } = ruleset.tuning.boat;
    this.speed = speed * field.swimScale;
    this.reach = rodReach * field.spriteScale;
    this.#halfHull = (hullLength / 2) * field.spriteScale;
    this.#tipMargin = tipMargin * field.spriteScale;
    this.#fieldWidth = field.width;
    this.tipX = field.width / 2;
    this.tipY = field.waterline - rodHeight * field.spriteScale;
    this.x = this.tipX - this.reach;
  }

  step(steer: number, hook: HookState): void {
    if (hook !== 'IDLE') {
      this.state = hook === 'CAST' ? 'CASTING' : 'REELING';
      return;
    }
    this.state = steer < 0 ? 'MOVING_LEFT' : steer > 0 ? 'MOVING_RIGHT' : 'IDLE';

    const { reach } = this;
    const stride = this.speed * STEP_SECONDS;
    const tipX = (this.tipX = this.#inField(this.tipX + steer * stride, this.#tipMargin));
    // Left alone halfway through a turn, the hull drifts out from under the hook.
    const x = steer ? this.x : approach(this.x, tipX + (this.x > tipX ? reach : -reach), stride);
    this.x = this.#inField(clamp(x, tipX - reach, tipX + reach), this.#halfHull);
  }

  #inField(x: number, margin: number): number {
    return clamp(x, margin, this.#fieldWidth - margin);
  }
}
