import { bake, type Sprite } from '../bitmap.js';
import { TAU } from '../paths.js';
import type { FieldLayout } from '../field-layout.js';
import { fade, mix } from './colours.js';
import { band } from './shapes.js';
import type { Landscape } from './landscape.js';

/** The surface repeats after this many field pixels, so one strip can scroll for ever. */
export const WAVE_PERIOD_PX = 420;
export const WAVE_PX_PER_SECOND = 30;

/** How far the front wave's surface lies below the waterline at field `x`, in field pixels. */
export function swell(x: number, seconds: number): number {
  const turn = ((x - seconds * WAVE_PX_PER_SECOND) / WAVE_PERIOD_PX) * TAU;
  return 3.6 * Math.sin(turn * 3) + 1.4 * Math.sin(turn * 2 + 1);
}

/** The far, middle and front waves: strips in field pixels, one period wider than the canvas. */
export function bakeWaves(
  layout: FieldLayout,
  { water, shallows, light }: Landscape,
): readonly [Sprite, Sprite, Sprite] {
  const scale = layout.scale || 1;
  const width = layout.width / scale + WAVE_PERIOD_PX;
  const foam = mix(light, '#fff', 0.6);
  const strip = (colour: string, opacity: number, depth: number, edge: (x: number) => number): Sprite =>
    bake([0, -7, width, depth], scale, (context) => {
      band(context, width, [-6, depth], [fade(colour, opacity), fade(colour, opacity), fade(colour, 0)], edge);
      // Foam, thick on the crests and a thread in the troughs.
      const step = Math.max(4, width / 600);
      context.beginPath();
      for (let x = 0; x < width; x += step) context.lineTo(x, edge(x) - 0.6);
      for (let x = width; x > 0; x -= step) context.lineTo(x, edge(x) + Math.max(0.4, 1.4 - edge(x + 8) * 0.7));
      context.fillStyle = fade(foam, Math.min(depth / 22, 0.9));
      context.fill();
    });
  const chop = (crests: number, height: number) => (x: number) =>
    height * (Math.abs(Math.sin((x / WAVE_PERIOD_PX) * Math.PI * crests)) - 0.65) + swell(x, 0) * 0.25;
  return [
    strip(mix(water, shallows, 0.08), 0.9, 11, chop(9, 4)),
    strip(mix(water, shallows, 0.3), 1, 19, chop(5, 7)),
    strip(mix(water, shallows, 0.62), 0.74, 24, (x) => swell(x, 0)),
  ];
}
