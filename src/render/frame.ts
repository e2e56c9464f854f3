import type { Context, Sprite } from './bitmap.js';
import type { Sprites } from './sprites.js';
import type { View } from './view.js';

/** What every layer needs to draw one frame. The context's origin is the field's, in device pixels. */
export interface Frame {
  readonly context: Context;
  readonly view: View;
  readonly sprites: Sprites;
  /** Round time, between steps too. */
  readonly seconds: number;
  /** The same for waves, bobbing and pulses. It stays at 0 for a player who wants less motion. */
  readonly ambientSeconds: number;
  /** How far this frame is from the last step but one to the last. Below 0 when a press was stepped early. */
  readonly alpha: number;
}

/** Draws a sprite at a point of the field, turned and scaled about a point that is `anchor` from its own origin. */
export function pose(
  { context, view }: Frame,
  { image, left, top }: Sprite,
  x: number,
  y: number,
  radians = 0,
  scaleX = 1,
  scaleY = Math.abs(scaleX),
  anchor: readonly [number, number] = [0, 0],
): void {
  context.save();
  context.translate(x * view.scale, y * view.scale);
  context.rotate(radians);
  context.scale(scaleX, scaleY);
  context.drawImage(image, left - anchor[0], top - anchor[1]);
  context.restore();
}

/** Runs `paint` with the context in field pixels. */
export function inField({ context, view }: Frame, paint: (context: Context) => void): void {
  context.save();
  context.scale(view.scale, view.scale);
  context.lineCap = 'round';
  paint(context);
  context.restore();
}
