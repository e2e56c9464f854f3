import type { Context } from '../bitmap.js';
import type { View } from '../view.js';
import type { Palette } from './palettes.js';

/** How far the front wave's surface lies below the waterline at field `x`, in field pixels. */
export function swell(x: number, seconds: number): number {
  return 4 * Math.sin(x / 50 - seconds);
}

export class Scenery {
  constructor(
    private readonly view: View,
    private readonly palette: Palette,
  ) {}

  drawBehind(context: Context, _seconds: number, _lookX: number): void {
    const { width, height, top, scale, field } = this.view;
    context.fillStyle = this.palette.sky;
    context.fillRect(0, 0, width, height);
    context.fillStyle = this.palette.water;
    context.fillRect(0, top + field.waterline * scale, width, height);
  }

  drawFront(_context: Context, _seconds: number): void {}
}
