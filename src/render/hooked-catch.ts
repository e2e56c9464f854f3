import { artOf } from '../content/parcel.js';
import type { Fish } from '../engine/fish.js';
import type { Hook } from '../engine/hook.js';
import { clamp, lerp, STEP_SECONDS } from '../engine/maths.js';
import { bake, type Sprite } from './bitmap.js';
import { drawSprite, type Frame } from './frame.js';
import { rotate, TAU, type Point } from './paths.js';
import { artScale } from './sprites.js';
import { drawHazardSign } from './swimmers.js';

const SWING_ROUND_SECONDS = 0.2;
/** A fish hangs short of upright, as if pulling away. */
const HANG = 0.7;
/** Radians either way: at rest, and more at full tension. */
const THRASH = [0.08, 0.3] as const;
const GLOW_STEPS = 6;

/** Gold when safe, red when about to escape. */
export function dangerColour(tension: number, opacity = 1): string {
  // Whole degrees, which the canvas has mostly parsed before.
  return `hsl(${Math.round(48 * (1 - tension))} 100% 58% / ${opacity})`;
}

function glow({ sprites, layout }: Frame, fish: Fish, tension: number): Sprite {
  const step = Math.round(tension * GLOW_STEPS) / GLOW_STEPS;
  return sprites.cached(fish.species, `${step}`, () =>
    bake([-1, -1, 1, 1], (48 + (fish.width + fish.height) * 0.24) * layout.scale, (context) => {
      const fill = (context.fillStyle = context.createRadialGradient(0, 0, 0.35, 0, 0, 1));
      fill.addColorStop(0, dangerColour(step, 0.85));
      fill.addColorStop(1, dangerColour(step, 0));
      context.fillRect(-1, -1, 2, 2);
    }),
  );
}

/** The catch on the hook: swinging round to hang by its mouth, thrashing, and flying into the boat. */
export class HookedCatch {
  tension = 0;
  #seconds = 0;
  #cycle = 0;
  #rate = 0;
  #resists = false;
  /** Where the rules had it at the last two steps. */
  #before: Point;
  #now: Point;
  readonly #bittenAt: Point;

  constructor(readonly fish: Fish) {
    this.#bittenAt = this.#before = this.#now = [fish.x, fish.y];
  }

  follow({ fight }: Hook): void {
    this.#before = this.#now;
    this.#now = [this.fish.x, this.fish.y];
    // Eased, or the glow would flicker with every tap.
    this.tension = lerp(this.tension, fight ? 1 - fight.power : 0, 0.08);
    this.#seconds += STEP_SECONDS;
    this.#resists ||= !!fight?.resists;
    this.#rate = this.#resists ? 2 + this.tension * 3 : 0.6;
    this.#cycle += this.#rate * STEP_SECONDS;
  }

  /** How far to the left and right of the hook its body can reach as it thrashes. */
  reach(hook: Hook): readonly [left: number, right: number] {
    const { species, direction, width, height } = this.fish;
    const { mouth, width: units } = artOf(species);
    const [mouthX, mouthY] = [(mouth[0] * direction * width) / units, (mouth[1] * width) / units];
    const ends = [-1, 1].flatMap(
      (side) =>
        [
          [(side * width) / 2, 0],
          [0, (side * height) / 2],
        ] as const,
    );
    const xs = [-1, 0, 1].flatMap((way) => {
      const degrees = ((this.#hang(hook) + way * (THRASH[0] + THRASH[1])) * 360) / TAU;
      return ends.map(([x, y]) => rotate(x - mouthX, y - mouthY, degrees)[0]);
    });
    return [Math.min(...xs), Math.max(...xs)];
  }

  /** The turn at which it hangs by its mouth. */
  #hang(hook: Hook): number {
    const [mouthX, mouthY] = artOf(this.fish.species).mouth;
    return Math.atan2(-mouthX, -mouthY) * HANG * this.fish.direction - hook.angle;
  }

  draw(frame: Frame, hook: Hook, [x, y]: Point): void {
    const { context, sprites, layout } = frame;
    const { fish, tension } = this;
    const { species, direction } = fish;
    const alpha = clamp(frame.alpha, 0, 1);
    const t = hook.throw?.t ?? 0;
    if (t) [x, y] = [lerp(this.#before[0], fish.x, alpha), lerp(this.#before[1], fish.y, alpha)];

    const settled = clamp(this.#seconds / SWING_ROUND_SECONDS, 0, 1);
    const cycle = this.#cycle + this.#rate * STEP_SECONDS * (alpha - 1);
    const [mouthX, mouthY] = artOf(species).mouth;
    const thrash = Math.sin(cycle * TAU) * (THRASH[0] + tension * THRASH[1]);
    const turn = this.#hang(hook) * settled + thrash + t * 2 * direction;
    const unit = artScale(species, sprites.scale) * settled;
    const size = 1 - t * 0.6;
    x = lerp(this.#bittenAt[0], x, settled);
    y = lerp(this.#bittenAt[1], y, settled);

    const anchor = [mouthX * unit * direction, mouthY * unit] as const;
    const [across, down] = rotate(...anchor, (turn * 360) / TAU);
    const centre = [x - (across * size) / layout.scale, y - (down * size) / layout.scale] as const;
    if (hook.fight?.resists) drawSprite(frame, glow(frame, fish, tension), ...centre);
    context.globalAlpha = 1 - t ** 4;
    drawSprite(frame, sprites.species(species, 'hooked', cycle, direction < 0), x, y, turn, size, size, anchor);
    drawHazardSign(frame, fish, ...centre);
    context.globalAlpha = 1;
  }
}
