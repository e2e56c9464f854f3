import type { Field } from './fields.js';
import type { HookState } from './hook.js';
import { approach, clamp, STEP_SECONDS } from './maths.js';

export type BoatState = 'IDLE' | 'MOVING_LEFT' | 'MOVING_RIGHT' | 'CASTING' | 'REELING';

export const BOAT_SPEED = 300;
export const HULL_LENGTH = 170;
/** The rod tip, from the middle of the hull and above the water. */
export const ROD_REACH = 122;
export const ROD_HEIGHT = 104;
/** Keeps the swinging hook in sight at either side. */
const TIP_MARGIN = 40;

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
  readonly #field: Field;

  constructor(field: Field) {
    this.#field = field;
    this.speed = BOAT_SPEED * field.swimScale;
    this.tipX = field.width / 2;
    this.tipY = field.waterline - ROD_HEIGHT * field.spriteScale;
    this.x = this.tipX - ROD_REACH * field.spriteScale;
  }

  step(steer: number, hook: HookState): void {
    if (hook !== 'IDLE') {
      this.state = hook === 'CAST' ? 'CASTING' : 'REELING';
      return;
    }
    this.state = steer < 0 ? 'MOVING_LEFT' : steer > 0 ? 'MOVING_RIGHT' : 'IDLE';

    const { width, spriteScale } = this.#field;
    const stride = this.speed * STEP_SECONDS;
    const margin = TIP_MARGIN * spriteScale;
    const reach = ROD_REACH * spriteScale;
    const halfHull = (HULL_LENGTH / 2) * spriteScale;
    const tipX = (this.tipX = clamp(this.tipX + steer * stride, margin, width - margin));
    // Left alone halfway through a turn, the hull drifts out from under the hook.
    const x = steer ? this.x : approach(this.x, tipX + (this.x > tipX ? reach : -reach), stride);
    this.x = clamp(clamp(x, tipX - reach, tipX + reach), halfHull, width - halfHull);
  }
}
