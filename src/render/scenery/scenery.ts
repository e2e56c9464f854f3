import type { Layer, Palette, Scenery } from '../../content/place.js';
import { bake, stamp, type Context, type Sprite } from '../bitmap.js';
import type { FieldLayout } from '../field-layout.js';
import { bakeBubbles, drawBubbles } from './bubbles.js';
import { paintRays, paintWater } from './depths.js';
import { bakeIsland } from './island.js';
import { HORIZON, makeLandscape, type Landscape } from './landscape.js';
import { paintPicture } from './picture.js';
import { paintProps, paintRidge, paintSeabed } from './seabed.js';
import { bakeCloud, paintSky } from './sky.js';
import { bakeWaves, WAVE_PERIOD_PX, WAVE_PX_PER_SECOND } from './waves.js';
import { bakeWeed, WEED_FRAMES } from './weed.js';
const CLOUD_UNITS_PER_SECOND = 7;
const SWAY_SECONDS = 2.6;

function wrap(value: number, period: number): number {
  return value - Math.floor(value / period) * period;
}

function paintLayer(context: Context, landscape: Landscape, layer: Layer): void {
  switch (layer.kind) {
    case 'sky':
      return paintSky(context, landscape, layer.hills);
    case 'water':
      return paintWater(context, landscape);
    case 'ridge':
      return paintRidge(context, landscape, layer);
    case 'rays':
      return paintRays(context, landscape);
    case 'seabed':
      return paintSeabed(context, landscape, layer);
    case 'props':
      return paintProps(context, landscape, layer);
  }
}

/** Draws any place's scenery: one still backdrop, and a few cached sprites that move over it. */
export class SceneryRenderer {
  readonly #scenery: Scenery;
  readonly #layout: FieldLayout;
  readonly #landscape: Landscape;
  #backdrop: Sprite;
  /** The nearer half of the backdrop's layers, until they are painted. */
  #unpainted: readonly Layer[];
  readonly #clouds: readonly Sprite[];
  readonly #islands: readonly Sprite[];
  readonly #waves: readonly [Sprite, Sprite, Sprite];
  readonly #bubbles: Sprite[][];
  readonly #weeds: Record<number, Sprite[]> = {};

  /** A `picture` takes the place of all but the waves and the bubbles. */
  constructor(layout: FieldLayout, scenery: Scenery, palette: Palette, picture?: ImageBitmap) {
    if (picture) scenery = { ...scenery, backdrop: [], clouds: [], islands: [], weeds: [] };
    this.#scenery = scenery;
    this.#layout = layout;
    const landscape = (this.#landscape = makeLandscape(layout, palette, scenery.seed));
    const half = scenery.backdrop.length >> 1;
    this.#backdrop = this.#paint(
      scenery.backdrop.slice(0, half),
      (context) => picture && paintPicture(context, layout, picture, palette),
    );
    this.#unpainted = scenery.backdrop.slice(half);
    this.#clouds = scenery.clouds.map(([size]) => bakeCloud(landscape, size));
    this.#islands = scenery.islands.map((island) => bakeIsland(landscape, island));
    this.#waves = bakeWaves(layout, landscape);
    this.#bubbles = bakeBubbles(landscape);
  }

  /** Paints what is left of the backdrop, and returns whether anything was. All of it at once would be a long task. */
  finish(): boolean {
    if (!this.#unpainted.length) return false;
    const farHalf = this.#backdrop;
    this.#backdrop = this.#paint(this.#unpainted, (context) => stamp(context, farHalf, 0, 0));
    this.#unpainted = [];
    farHalf.image.close();
    return true;
  }

  /** Covers the whole canvas. `lookX`, from -1 to 1, shifts the nearer layers against the farther. */
  drawBehind(context: Context, seconds: number, lookX: number): void {
    const landscape = this.#landscape;
    const { unit, width, top, bed } = landscape;
    const { clouds, islands, weeds, vents } = this.#scenery;
    const put = (sprite: Sprite, x: number, y: number): void => stamp(context, sprite, x * unit, (y - top) * unit);
    this.finish();
    stamp(context, this.#backdrop, 0, 0);
    clouds.forEach(([size, x, y], i) => {
      const drift = (seconds * CLOUD_UNITS_PER_SECOND - lookX * 4) * size;
      put(this.#clouds[i]!, wrap(x * width + drift + 110, width + 220) - 110, y * top);
    });
    islands.forEach(({ x, y, parallax }, i) => put(this.#islands[i]!, width * x - lookX * parallax, HORIZON + y));
    this.#drawWave(context, 0, seconds * 9 - lookX * 12, -17);
    this.#drawWave(context, 1, seconds * -14 - lookX * 18, -8);
    weeds.forEach(([height, x], i) => {
      const frame = Math.floor(wrap(seconds / SWAY_SECONDS + i * 0.37, 1) * WEED_FRAMES);
      put(((this.#weeds[height] ??= [])[frame] ??= bakeWeed(landscape, height, frame)), x * width, bed + 22);
    });
    drawBubbles(context, landscape, vents, this.#bubbles, seconds);
  }

  /** Adds the translucent wave that laps over the hull. */
  drawFront(context: Context, seconds: number): void {
    this.#drawWave(context, 2, seconds * WAVE_PX_PER_SECOND, 0);
  }

  #paint(layers: readonly Layer[], paintUnder: (context: Context) => void): Sprite {
    const landscape = this.#landscape;
    const paintAll = (context: Context): void => {
      paintUnder(context);
      context.scale(landscape.unit, landscape.unit);
      context.translate(0, -landscape.top);
      for (const layer of layers) paintLayer(context, landscape, layer);
    };
    return bake([0, 0, this.#layout.width, this.#layout.height], 1, paintAll, false);
  }

  #drawWave(context: Context, index: 0 | 1 | 2, shiftPx: number, depth: number): void {
    const { left, scale } = this.#layout;
    const { unit, top } = this.#landscape;
    const period = WAVE_PERIOD_PX * scale;
    stamp(context, this.#waves[index], wrap(left + shiftPx * scale, period) - period, (depth - top) * unit);
  }
}
