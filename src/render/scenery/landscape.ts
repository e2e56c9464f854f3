import type { Palette } from '../../content/place.js';
import { clamp } from '../../engine/maths.js';
import { seededRandom, type Random } from '../../engine/random.js';
import type { FieldLayout } from '../field-layout.js';

/** The whole canvas in units the size of a sprite's pixel: x from its left edge, y down from the waterline. */
export interface Landscape extends Palette {
  /** Device pixels to one unit. */
  readonly unit: number;
  readonly width: number;
  readonly top: number;
  readonly bottom: number;
  /** Where the sand begins. */
  readonly bed: number;
  readonly sunX: number;
  /** Shrinks the reefs on a narrow canvas, to keep the middle open. */
  readonly room: number;
  readonly random: Random;
}

/** Where the far sea meets the sky. */
export const HORIZON = -36;
/** From the back edge of the sand to the line that the crab walks. */
export const SAND_DEPTH = 62;
/** Bounds the work on a very wide canvas. */
const MOST_IN_A_ROW = 90;

export function makeLandscape(
  { field, scale, width, height, top }: FieldLayout,
  palette: Palette,
  seed: string,
): Landscape {
  const unit = scale * field.spriteScale || 1;
  const surface = top + field.waterline * scale;
  return {
    ...palette,
    unit,
    width: width / unit,
    top: -surface / unit,
    bottom: (height - surface) / unit,
    bed: (field.laneEdges[5] * field.height - field.waterline) / field.spriteScale - SAND_DEPTH,
    sunX: (width / unit) * 0.27,
    room: clamp(width / unit / 1200, 0.66, 1),
    random: seededRandom(seed),
  };
}

/** Visits places about `gap` apart, from the left edge to the right. */
export function across({ width, random }: Landscape, gap: number, visit: (x: number, index: number) => void): void {
  const count = clamp(Math.ceil(width / gap), 1, MOST_IN_A_ROW);
  for (let i = 0; i <= count; i++) visit(((i + random(-0.3, 0.3)) * width) / count, i);
}
