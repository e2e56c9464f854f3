import { clamp } from '../engine/maths.js';
import { INK } from '../content/art.js';
import type { Species } from '../content/species.js';
import { bake, type Sprite } from './bitmap.js';
import { TAU } from './paths.js';

/** A long, thin picture may stick out of its hit box by this much, so as not to be lost from sight. */
const OVERHANG = 1.4;
const ROCK_RADIANS = 0.09;
const OUTLINE_PX = 2;
const PHOTO_PIXELS = 250_000;

/** A host's picture, cut down to the size that the game needs and outlined to match the drawings. */
export interface Sticker extends Sprite {
  /** Its pixels to one pixel of the species' size. */
  readonly density: number;
}

/** The width, height and density of a picture of this shape in a hit box. */
function fit(shape: number, [boxWidth, boxHeight]: Species['size']): readonly [number, number, number] {
  const width = Math.min(boxWidth * OVERHANG, boxHeight * OVERHANG * shape, Math.sqrt(boxWidth * boxHeight * shape));
  return [width, width / shape, clamp(512 / Math.max(width, width / shape), 1, 2)];
}

async function loadSticker(src: string, size: Species['size']): Promise<Sticker> {
  const image = new Image();
  await new Promise((resolve, reject) => {
    image.onload = resolve;
    image.onerror = reject;
    image.src = src;
  });
  const { naturalWidth: width, naturalHeight: height } = image;
  // An SVG need not have a size of its own.
  const fitted = fit(width / height || 1, size);
  if (width * height < PHOTO_PIXELS) return makeSticker(image, fitted);
  // Drawing a photo, or `decode()`, would keep it in memory at full size.
  const [resizeWidth, resizeHeight] = fitted.map((length) => Math.ceil(length * fitted[2]));
  return makeSticker(await createImageBitmap(image, { resizeWidth, resizeHeight, resizeQuality: 'high' }), fitted);
}

function makeSticker(source: CanvasImageSource | string, [width, height, density]: ReturnType<typeof fit>): Sticker {
  const [x, y] = [width / 2 + OUTLINE_PX, height / 2 + OUTLINE_PX];
  const plain = bake([-x, -y, x, y], density, (context) => {
    if (typeof source === 'string') {
      context.font = `${height * 0.82}px sans-serif`;
      context.textAlign = 'center';
      context.textBaseline = 'middle';
      context.fillText(source, 0, height * 0.05, width);
    } else {
      context.imageSmoothingQuality = 'high';
      context.roundRect(-width / 2, -height / 2, width, height, 7);
      context.clip();
      context.drawImage(source, -width / 2, -height / 2, width, height);
    }
  });
  const { image, left, top } = plain;
  const sticker = bake([left, top, left + image.width, top + image.height], 1, (context) => {
    const reach = OUTLINE_PX * density;
    for (let i = 0; i < 8; i++)
      context.drawImage(image, left + reach * Math.cos((i * TAU) / 8), top + reach * Math.sin((i * TAU) / 8));
    context.globalCompositeOperation = 'source-in';
    context.fillStyle = INK;
    context.fillRect(left, top, image.width, image.height);
    context.globalCompositeOperation = 'source-over';
    context.drawImage(image, left, top);
  });
  image.close();
  return { ...sticker, density };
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

/**
 * The host's pictures, each loaded when it is first asked for. They are only ever drawn, never read back, so they
 * may come from any origin.
 */
export class Pictures {
  readonly #stickers = new Map<string, Sticker | undefined>();
  readonly #onSettled: (broken?: Species) => void;

  constructor(onSettled: (broken?: Species) => void) {
    this.#onSettled = onSettled;
  }

  /** Undefined for a species that is drawn, and for one whose picture is slow or broken. */
  get(species: Species): Sticker | undefined {
    const { src, emoji, size } = species;
    if (!src && !emoji) return undefined;
    const key = `${size.join()} ${src ?? emoji}`;
    if (!this.#stickers.has(key)) {
      // With both, the emoji stands in for the picture.
      this.#stickers.set(key, emoji ? makeSticker(emoji, fit(1, size)) : undefined);
      if (src) {
        loadSticker(src, size).then(
          (sticker) => {
            this.#stickers.set(key, sticker);
            this.#onSettled();
          },
          () => this.#onSettled(species),
        );
      }
    }
    return this.#stickers.get(key);
  }
}
