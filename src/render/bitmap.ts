export type Context = CanvasRenderingContext2D | OffscreenCanvasRenderingContext2D;

/** A cached picture, and where its top left corner lies from its anchor, in device pixels. */
export interface Sprite {
  readonly image: ImageBitmap;
  readonly left: number;
  readonly top: number;
}

export type Bounds = readonly [left: number, top: number, right: number, bottom: number];

/** Paints once into a bitmap that covers `bounds`, at `scale` device pixels to the unit. */
export function bake(
  [left, top, right, bottom]: Bounds,
  scale: number,
  paint: (context: Context) => void,
  alpha = true,
): Sprite {
  left = Math.floor(left * scale);
  top = Math.floor(top * scale);
  const canvas = new OffscreenCanvas(Math.ceil(right * scale) - left || 1, Math.ceil(bottom * scale) - top || 1);
  const context = canvas.getContext('2d', { alpha })!;
  context.setTransform(scale, 0, 0, scale, -left, -top);
  context.lineCap = context.lineJoin = 'round';
  paint(context);
  const image = canvas.transferToImageBitmap();
  // The canvas would otherwise hold a second buffer of that size until it is collected.
  canvas.width = 0;
  return { image, left, top };
}

/** Draws on whole device pixels, which is a plain copy; anything between them is resampled at twice the cost. */
export function stamp(context: Context, { image, left, top }: Sprite, x: number, y: number): void {
  context.drawImage(image, Math.round(x) + left, Math.round(y) + top);
}

/** A vertical gradient through evenly spaced colours. */
export function gradient(context: Context, top: number, bottom: number, colours: readonly string[]): CanvasGradient {
  const fill = context.createLinearGradient(0, top, 0, bottom);
  colours.forEach((colour, i) => fill.addColorStop(i / (colours.length - 1 || 1), colour));
  return fill;
}
