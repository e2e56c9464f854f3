import type { Prop } from '../../content/place.js';
import { gradient, type Context } from '../bitmap.js';
import { TAU } from '../paths.js';
import { fade } from './colours.js';

export type Fill = string | CanvasGradient;

/** The height of a prop's gradients, and the radius of its glows. */
const PROP_REACH = 100;

export function oval(context: Context, fill: Fill, x: number, y: number, radius: number, radiusY = radius): void {
  context.fillStyle = fill;
  context.beginPath();
  context.ellipse(x, y, radius, radiusY, 0, 0, TAU);
  context.fill();
}

export function glow(context: Context, colour: string, opacity: number, x: number, y: number, radius: number): void {
  const fill = context.createRadialGradient(x, y, 0, x, y, radius);
  for (const at of [0, 0.25, 0.5, 0.75, 1]) fill.addColorStop(at, fade(colour, opacity * (1 - at) ** 2));
  oval(context, fill, x, y, radius);
}

/** Fills from a curve down to `floor`, with a gradient that begins at `top`. */
export function band(
  context: Context,
  width: number,
  [top, floor]: readonly [number, number],
  colours: readonly string[],
  edge: (x: number) => number = () => top,
): void {
  const step = Math.max(6, width / 600);
  context.fillStyle = gradient(context, top, floor, colours);
  context.beginPath();
  context.moveTo(-step, floor);
  for (let x = -step; x < width + step * 2; x += step) context.lineTo(x, edge(x));
  context.lineTo(width + step, floor);
  context.fill();
}

/** Paints a prop with every colour passed through `tint`. A negative size mirrors it. */
export function place(
  context: Context,
  prop: Prop,
  x: number,
  y: number,
  size: number,
  tint = (colour: string): string => colour,
): void {
  context.save();
  context.transform(size, 0, 0, Math.abs(size), x, y);
  for (const [path, paint, width] of prop) {
    const colours = paint.split(' ').map(tint);
    context.fillStyle = context.strokeStyle = colours[1] ? gradient(context, -PROP_REACH, 0, colours) : colours[0]!;
    context.lineWidth = width ?? 1;
    if (path) context[width ? 'stroke' : 'fill'](new Path2D(path));
    else glow(context, colours[0]!, width ?? 1, 0, 0, PROP_REACH);
  }
  context.restore();
}
