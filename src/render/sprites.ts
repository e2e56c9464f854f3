import type { Part } from '../content/art.js';
import { artOf } from '../content/parcel.js';
import type { Species } from '../content/species.js';
import type { Sprite } from './bitmap.js';
import { bakeDrawing, type Brush } from './painter.js';
import { TAU } from './paths.js';
import type { Pictures } from './pictures.js';
import { bakeSticker, type Sticker } from './sticker.js';

const FRAMES = { swim: 10, hooked: 6 };
const KEEP_SECONDS = 10;

type Entry = Sprite & { usedAt: number };

/** Device pixels to one unit of a species' drawing, at `scale` device pixels to one pixel of its size. */
export function artScale(species: Species, scale: number): number {
  return (scale * species.size[0]) / artOf(species).width;
}

/** Frames of drawings and pictures at one resolution, each painted when it is first needed. */
export class Sprites {
  readonly #outline: number;
  readonly #pictures: Pictures | undefined;
  readonly #caches = new Map<object, Map<string, Entry>>();
  #second = 0;
  /** Seconds of play so far, over all rounds. */
  #age = 0;

  /** `scale` is device pixels to one pixel of a sprite, and `outline` is in device pixels. */
  constructor(
    readonly scale: number,
    outline: number,
    pictures?: Pictures,
  ) {
    this.#outline = outline;
    this.#pictures = pictures;
  }

  /** The sprite that `make` made for this source and key. */
  cached(source: object, key: string, make: () => Sprite): Sprite {
    let cache = this.#caches.get(source);
    if (!cache) this.#caches.set(source, (cache = new Map<string, Entry>()));
    let entry = cache.get(key);
    if (!entry) cache.set(key, (entry = { ...make(), usedAt: 0 }));
    entry.usedAt = this.#age;
    return entry;
  }

  /** Given the round's time at each frame, frees what has not been drawn for a while, such as the last shark. */
  age(seconds: number): void {
    if (Math.floor(seconds) === this.#second) return;
    this.#second = Math.floor(seconds);
    this.#age++;
    for (const [source, cache] of this.#caches) {
      for (const [key, { image, usedAt }] of cache)
        if (this.#age - usedAt > KEEP_SECONDS && cache.delete(key)) image.close();
      if (!cache.size) this.#caches.delete(source);
    }
  }

  /** The nearest of `frames` frames to the brush's cycle, which may run past 1. */
  drawing(parts: readonly Part[], brush: Partial<Brush> = {}, frames = 1): Sprite {
    const { scale = this.scale, pose, mirrored } = brush;
    const frame = frameOf(brush.cycle ?? 0, frames);
    const make = (): Sprite =>
      bakeDrawing(parts, { scale, outline: this.#outline, pose, cycle: frame / frames, mirrored });
    // Whole numbers, because writing out fractions for every sprite of every frame is slow.
    return this.cached(parts, `${pose} ${frame} ${mirrored} ${Math.floor(scale * 1e4)}`, make);
  }

  /** A still drawing at the nearest of a few angles. Copying it costs a fraction of turning it at every frame. */
  turned(parts: readonly Part[], radians: number, stepDegrees: number): Sprite {
    const degrees = Math.round((radians * 360) / TAU / stepDegrees) * stepDegrees;
    return this.cached(parts, `${degrees}`, () =>
      bakeDrawing([{ parts, place: [0, 0, degrees] }], { scale: this.scale, outline: this.#outline }),
    );
  }

  /** `mirrored` turns it to face left. A picture turns only if its species says which way it faces. */
  species(species: Species, pose: keyof typeof FRAMES, cycle: number, mirrored = false, zoom = 1): Sprite {
    const scale = this.scale * zoom;
    const sticker = this.#pictures?.get(species);
    if (!sticker)
      return this.drawing(
        artOf(species).parts,
        { scale: artScale(species, scale), pose, cycle, mirrored },
        FRAMES[pose],
      );
    return this.sticker(sticker, cycle, species.facing === (mirrored ? 'right' : 'left'), scale);
  }

  sticker(sticker: Sticker, cycle: number, turned = false, scale = this.scale): Sprite {
    const frame = frameOf(cycle, FRAMES.swim);
    return this.cached(sticker, `${frame} ${turned} ${scale}`, () =>
      bakeSticker(sticker, scale, frame / FRAMES.swim, turned),
    );
  }
}

function frameOf(cycle: number, frames: number): number {
  return Math.floor((cycle - Math.floor(cycle)) * frames);
}
