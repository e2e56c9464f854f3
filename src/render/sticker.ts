import { INK } from '../content/art.js';
import type { Species } from '../content/species.js';
import { clamp } from '../engine/maths.js';
import { bake, type Bounds, type Context, type Sprite } from './bitmap.js';
import { TAU } from './paths.js';

/** A long, thin picture may stick out of its hit box by this much, so as not to be lost from sight. */
const OVERHANG = 1.4;
const ROCK_RADIANS = 0.09;
const OUTLINE_PX = 2;

/** A host's picture, cut down to the size that the game needs and outlined to match the drawings. */
export interface Sticker extends Sprite {
  /** Its pixels to one pixel of the species' size. */
  readonly density: number;
}

/** The ink outline of the drawings, but light where it meets a dark part of the picture, which ink would blot. */
function outline({ image, left, top }: Sprite, reach: number): Sprite {
  const bounds: Bounds = [left, top, left + image.width, top + image.height];
  const grown = bake(bounds, 1, (context) => {
    for (let i = 0; i < 8; i++)
      context.drawImage(image, left + reach * Math.cos((i * TAU) / 8), top + reach * Math.sin((i * TAU) / 8));
  });
  // By blending, because the pixels of a picture from another site cannot be read.
  const sticker = bake(bounds, 1, (context) => {
    const blend = (mode: GlobalCompositeOperation, paint: string | CanvasImageSource): void => {
      context.globalCompositeOperation = mode;
      if (typeof paint !== 'string') return context.drawImage(paint, left, top);
      context.fillStyle = paint;
      context.fillRect(left, top, image.width, image.height);
    };
    blend('source-over', '#fff');
    blend('source-over', grown.image);
    blend('saturation', '#000');
    // Turns all but the darkest greys white, and then black.
    blend('color-dodge', '#c0c0c0');
    blend('difference', '#fff');
    blend('color-dodge', '#c0c0c0');
    blend('lighten', INK);
    blend('destination-in', grown.image);
    blend('source-over', image);
  });
  grown.image.close();
  image.close();
  return sticker;
}

/** `paint` fills a box of this shape, centred on 0, 0. */
export function makeSticker(
  shape: number,
  [boxWidth, boxHeight]: Species['size'],
  paint: (context: Context, width: number, height: number) => void,
): Sticker {
  const width = Math.min(boxWidth * OVERHANG, boxHeight * OVERHANG * shape, Math.sqrt(boxWidth * boxHeight * shape));
  const height = width / shape;
  const density = clamp(512 / Math.max(width, height), 1, 2);
  const [x, y] = [width / 2 + OUTLINE_PX, height / 2 + OUTLINE_PX];
  const plain = bake([-x, -y, x, y], density, (context) => paint(context, width, height));
  return { ...outline(plain, OUTLINE_PX * density), density };
}

/** One frame of a sticker rocking as it swims, at `scale` device pixels to one pixel of its species' size. */
export function bakeSticker(
  { image, left, top, density }: Sticker,
  scale: number,
  cycle: number,
  mirrored: boolean,
): Sprite {
  const [x, y] = [-left - top * ROCK_RADIANS, -top - left * ROCK_RADIANS];
  return bake([-x, -y, x, y], scale / density, (context) => {
    context.rotate(ROCK_RADIANS * Math.sin(cycle * TAU));
    context.scale(mirrored ? -1 : 1, 1);
    context.drawImage(image, left, top);
  });
}
