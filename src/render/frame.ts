import { stamp, type Context, type Sprite } from './bitmap.js';
import type { Sprites } from './sprites.js';
import type { FieldLayout } from './field-layout.js';

/** What every layer needs to draw one frame. The context's origin is the field's, in device pixels. */
export interface Frame {
  readonly context: Context;
  readonly layout: FieldLayout;
  readonly sprites: Sprites;
  /** Round time, between steps too. */
  readonly seconds: number;
  /** The same for waves, bobbing and pulses. It stays at 0 for a player who wants less motion. */
  readonly ambientSeconds: number;
  /** How far this frame is from the last step but one to the last. Below 0 when a press was stepped early. */
  readonly alpha: number;
}

/** Draws a sprite at a point of the field, turned and scaled about a point that is `anchor` from its own origin. */
export function drawSprite(
  { context, layout }: Frame,
  sprite: Sprite,
  x: number,
  y: number,
  radians = 0,
  scaleX = 1,
  scaleY = Math.abs(scaleX),
  anchor: readonly [number, number] = [0, 0],
): void {
  // Unturned and unscaled, it can be copied.
  if (!radians && scaleX === 1 && scaleY === 1)
    return stamp(context, sprite, x * layout.scale - anchor[0], y * layout.scale - anchor[1]);
  context.save();
  context.translate(x * layout.scale, y * layout.scale);
  context.rotate(radians);
  context.scale(scaleX, scaleY);
  stamp(context, sprite, -anchor[0], -anchor[1]);
  context.restore();
}

/** Runs `paint` with the context in field pixels. */
export function inField({ context, layout }: Frame, paint: (context: Context) => void): void {
  context.save();
  context.scale(layout.scale, layout.scale);
  context.lineCap = 'round';
  paint(context);
  context.restore();
}
