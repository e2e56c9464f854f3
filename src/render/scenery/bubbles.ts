import type { Prop } from '../../content/place.js';
import { bake, stamp, type Context, type Sprite } from '../bitmap.js';
import { place } from './shapes.js';
import type { Landscape } from './landscape.js';

const BUBBLE: Prop = [
  ['M0-6a6 6 0 1 0 .1 0', '#fff2'],
  ['M0-6a6 6 0 1 0 .1 0', '#fff7', 1],
  ['M-3.5-1q.5-2 2.5-2.5', '#fffc', 1.5],
];
const POP: Prop = [['M0-5v-3M0 5v3M5 0h3M-5 0h-3M4 4l2 2M-4 4l-2 2M4-4l2-2M-4-4l-2-2', '#fffa', 1.2]];

const SIZES = [1.15, 0.8, 0.5];
const RISE_SECONDS = 10;
/** The share of its life at which a bubble reaches the surface. */
const POP_AT = 0.98;
const POP_DEPTH = 16;

export function bakeBubbles({ unit }: Landscape): Sprite[][] {
  return SIZES.map((size) =>
    [BUBBLE, POP].map((prop) => bake([-9, -9, 9, 9], unit * size, (context) => place(context, prop, 0, 0, 1))),
  );
}

export function drawBubbles(
  context: Context,
  landscape: Landscape,
  vents: readonly number[],
  sprites: Sprite[][],
  seconds: number,
): void {
  const { unit, width, top, bed } = landscape;
  vents.forEach((share, vent) =>
    sprites.forEach((looks, i) => {
      const life = (seconds / (RISE_SECONDS + vent) + 0.72 + vent * 0.57 - i * 0.055) % 1;
      const x = share * width + 8 * Math.sin(life * 20 + i * 2);
      const y = POP_DEPTH + (bed - POP_DEPTH) * Math.max(1 - life / POP_AT, 0);
      stamp(context, looks[life < POP_AT ? 0 : 1]!, x * unit, (y - top) * unit);
    }),
  );
}
