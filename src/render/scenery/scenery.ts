import { bake, stamp, type Context, type Sprite } from '../bitmap.js';
import type { View } from '../view.js';
import { bakeBubbles, drawBubbles } from './bubbles.js';
import { paintRays, paintWater } from './depths.js';
import type { Palette } from './palettes.js';
import { paintFarReef, paintSeabed } from './seabed.js';
import { bakeIslands } from './shore.js';
import { bakeCloud, paintSky } from './sky.js';
import { HORIZON, setStage, type Stage } from './stage.js';
import { bakeWaves, WAVE_PERIOD_PX, WAVE_PX_PER_SECOND } from './waves.js';
import { bakeWeed, WEED_FRAMES } from './weed.js';

export { swell } from './waves.js';

/** Size, then where it starts as shares of the width and of the sky's height. */
const CLOUDS = [
  [0.5, 0.44, 0.72],
  [0.7, 0.14, 0.62],
  [0.95, 0.66, 0.56],
] as const;
const CLOUD_UNITS_PER_SECOND = 7;
/** Height, and where it grows as a share of the width. */
const WEEDS = [
  [210, 0.045],
  [210, 0.945],
  [96, 0.25],
  [96, 0.77],
] as const;
const SWAY_SECONDS = 2.6;

function wrap(value: number, period: number): number {
  return value - Math.floor(value / period) * period;
}

/** All that is not the game: one still backdrop, and a few cached sprites that move over it. */
export class Scenery {
  readonly #view: View;
  readonly #stage: Stage;
  readonly #backdrop: Sprite;
  readonly #clouds: readonly Sprite[];
  readonly #islands: readonly [Sprite, Sprite];
  readonly #waves: readonly [Sprite, Sprite, Sprite];
  readonly #bubbles: Sprite[][];
  readonly #weeds: Record<number, Sprite[]> = {};

  constructor(view: View, palette: Palette) {
    this.#view = view;
    const stage = (this.#stage = setStage(view, palette));
    const paintAll = (context: Context): void => {
      context.scale(stage.unit, stage.unit);
      context.translate(0, -stage.top);

      for (const paint of [paintSky, paintWater, paintFarReef, paintRays, paintSeabed]) paint(context, stage);
    };
    this.#backdrop = bake([0, 0, view.width, view.height], 1, paintAll, false);
    this.#clouds = CLOUDS.map(([size]) => bakeCloud(stage, size));
    this.#islands = bakeIslands(stage);
    this.#waves = bakeWaves(view, stage);
    this.#bubbles = bakeBubbles(stage);
  }

  /** Covers the whole canvas. `lookX`, from -1 to 1, shifts the nearer layers against the farther. */
  drawBehind(context: Context, seconds: number, lookX: number): void {
    const stage = this.#stage;
    const { unit, width, top, bed } = stage;
    const put = (sprite: Sprite | undefined, x: number, y: number): void =>
      sprite && stamp(context, sprite, x * unit, (y - top) * unit);
    stamp(context, this.#backdrop, 0, 0);
    CLOUDS.forEach(([size, x, y], i) => {
      const drift = (seconds * CLOUD_UNITS_PER_SECOND - lookX * 4) * size;
      put(this.#clouds[i], wrap(x * width + drift + 110, width + 220) - 110, y * top);
    });
    put(this.#islands[1], width * 0.1 - lookX * 5, HORIZON + 5);
    put(this.#islands[0], width * 0.83 - lookX * 8, HORIZON + 9);
    this.#drawWave(context, 0, seconds * 9 - lookX * 12, -17);
    this.#drawWave(context, 1, seconds * -14 - lookX * 18, -8);
    WEEDS.forEach(([height, x], i) => {
      const frame = Math.floor(wrap(seconds / SWAY_SECONDS + i * 0.37, 1) * WEED_FRAMES);
      put(((this.#weeds[height] ??= [])[frame] ??= bakeWeed(stage, height, frame)), x * width, bed + 22);
    });
    drawBubbles(context, stage, this.#bubbles, seconds);
  }

  /** Adds the translucent wave that laps over the hull. */
  drawFront(context: Context, seconds: number): void {
    this.#drawWave(context, 2, seconds * WAVE_PX_PER_SECOND, 0);
  }

  #drawWave(context: Context, index: 0 | 1 | 2, shiftPx: number, depth: number): void {
    const { left, scale } = this.#view;
    const { unit, top } = this.#stage;
    const period = WAVE_PERIOD_PX * scale;
    stamp(context, this.#waves[index], wrap(left + shiftPx * scale, period) - period, (depth - top) * unit);
  }
}
