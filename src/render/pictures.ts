import type { Species } from '../content/species.js';
import { clamp } from '../engine/maths.js';
import { bake, type Bounds } from './bitmap.js';
import { makeSticker, type Sticker } from './sticker.js';

const PHOTO_PIXELS = 250_000;
const BACKDROP_PIXELS = 1_500_000;
/** Margins are found on a copy this many pixels square. */
const PROBE_PX = 160;
const FAINTEST_ALPHA = 16;

/** The part of a picture inside its clear margins, as shares of it. */
function paintedPart(source: CanvasImageSource): Bounds {
  const context = new OffscreenCanvas(PROBE_PX, PROBE_PX).getContext('2d', { willReadFrequently: true })!;
  let [left, top, right, bottom] = [PROBE_PX, PROBE_PX, -1, -1];
  context.drawImage(source, 0, 0, PROBE_PX, PROBE_PX);
  try {
    const { data } = context.getImageData(0, 0, PROBE_PX, PROBE_PX);
    for (let i = 0; i < PROBE_PX * PROBE_PX; i++) {
      if (data[i * 4 + 3]! < FAINTEST_ALPHA) continue;
      const [x, y] = [i % PROBE_PX, Math.floor(i / PROBE_PX)];
      [left, top, right, bottom] = [Math.min(left, x), Math.min(top, y), Math.max(right, x), y];
    }
  } catch {
    // It is from another site, whose pixels may be shown but not read.
  }
  if (right < 0) return [0, 0, 1, 1];
  // A pixel more at each side, for whatever was too thin to show.
  const share = (pixels: number): number => clamp(pixels / PROBE_PX, 0, 1);
  return [share(left - 1), share(top - 1), share(right + 2), share(bottom + 2)];
}

/** A picture of the host's. One with no `size` is a backdrop, which is kept whole and gets no outline. */
export type Pictured = Pick<Species, 'name' | 'src' | 'emoji'> & Partial<Pick<Species, 'size'>>;

async function loadSticker({ src, size }: Pictured): Promise<Sticker> {
  const image = new Image();
  await new Promise((resolve, reject) => {
    image.onload = resolve;
    image.onerror = reject;
    image.src = src!;
  });
  const { naturalWidth, naturalHeight } = image;
  // Drawing a photo itself would keep it in memory at full size. An SVG without both sizes makes no bitmap.
  const bitmap =
    naturalWidth * naturalHeight < PHOTO_PIXELS ? undefined : await createImageBitmap(image).catch(() => undefined);
  const source = bitmap ?? image;
  const shape = naturalWidth / naturalHeight || 1;
  const sticker = size ? cutOut(source, shape, size) : whole(source, shape);
  bitmap?.close();
  return sticker;
}

function whole(source: CanvasImageSource, shape: number): Sticker {
  const sprite = bake([0, 0, shape, 1], Math.sqrt(BACKDROP_PIXELS / shape), (context) => {
    context.imageSmoothingQuality = 'high';
    context.drawImage(source, 0, 0, shape, 1);
  });
  return { ...sprite, density: 1 };
}

function cutOut(source: CanvasImageSource, shape: number, size: Species['size']): Sticker {
  const [left, top, right, bottom] = paintedPart(source);
  const [across, down] = [right - left, bottom - top];
  return makeSticker((shape * across) / down, size, (context, width, height) => {
    context.imageSmoothingQuality = 'high';
    // Softens the corners of a photo, by too little to cut a thin wordmark.
    context.roundRect(-width / 2, -height / 2, width, height, Math.min(width, height) / 14);
    context.clip();
    const [fullWidth, fullHeight] = [width / across, height / down];
    context.drawImage(source, -width / 2 - left * fullWidth, -height / 2 - top * fullHeight, fullWidth, fullHeight);
  });
}

function emojiSticker(emoji: string, size: Species['size']): Sticker {
  return makeSticker(1, size, (context, width, height) => {
    context.font = `${height * 0.82}px sans-serif`;
    context.textAlign = 'center';
    context.textBaseline = 'middle';
    context.fillText(emoji, 0, height * 0.05, width);
  });
}

interface Entry {
  sticker: Sticker | undefined;
  broken: boolean;
}

/** The host's pictures, each loaded when it is first asked for. They may come from any origin. */
export class Pictures {
  /** By picture and then by size, so that a long `data:` address is never copied into a key. */
  readonly #entries = new Map<string, Map<string, Entry>>();
  /** Looking up a long address compares all of it, which is too slow for every frame. */
  #known = new WeakMap<Pictured, Entry>();
  readonly #onSettled: (broken?: Pictured) => void;

  constructor(onSettled: (broken?: Pictured) => void) {
    this.#onSettled = onSettled;
  }

  /** Undefined for a species that is drawn, and for one whose picture is slow or broken. */
  get(species: Pictured): Sticker | undefined {
    const picture = species.src ?? species.emoji;
    if (!picture) return undefined;
    if (!this.#known.has(species)) {
      const sizes = this.#entries.get(picture) ?? new Map<string, Entry>();
      const size = `${species.size?.join()}`;
      if (!sizes.has(size)) this.#entries.set(picture, sizes.set(size, this.#load(species)));
      this.#known.set(species, sizes.get(size)!);
    }
    return this.#known.get(species)!.sticker;
  }

  /** Has those that failed to load asked for again. */
  forgetBroken(): void {
    this.#known = new WeakMap();
    for (const sizes of this.#entries.values()) for (const [size, { broken }] of sizes) if (broken) sizes.delete(size);
  }

  #load(species: Pictured): Entry {
    const { src, emoji, size } = species;
    // With both, the emoji stands in for the picture.
    const entry = { sticker: emoji ? emojiSticker(emoji, size!) : undefined, broken: false };
    if (!src) return entry;
    loadSticker(species).then(
      (sticker) => {
        entry.sticker = sticker;
        this.#onSettled();
      },
      () => {
        entry.broken = true;
        this.#onSettled(species);
      },
    );
    return entry;
  }
}
