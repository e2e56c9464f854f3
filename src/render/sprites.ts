import type { Part } from '../species/art.js';
import type { Species } from '../species/species.js';
import type { Sprite } from './bitmap.js';
import { bakeDrawing, type Brush } from './painter.js';
import type { View } from './view.js';

const FRAMES = { swim: 12, hooked: 6 };

/** Device pixels to one unit of a species' drawing, at `scale` device pixels to one pixel of its size. */
export function artScale({ size, art }: Species, scale: number): number {
  return (scale * size[0]) / art.width;
}

/** Frames of drawings at one view's resolution, each painted when it is first needed. */
export class Sprites {
  /** Device pixels to one pixel of a sprite. */
  readonly scale: number;
  readonly #outline: number;
  readonly #drawings = new WeakMap<readonly Part[], Map<string, Sprite>>();

  constructor(view: View) {
    this.scale = view.scale * view.field.spriteScale;
    this.#outline = view.outline;
  }

  /** The nearest of `frames` frames to the brush's cycle, which may run past 1. */
  drawing(parts: readonly Part[], brush: Partial<Brush> = {}, frames = 1): Sprite {
    const { scale = this.scale, pose, cycle = 0, mirrored } = brush;
    const frame = Math.floor((cycle - Math.floor(cycle)) * frames);
    const key = `${pose} ${frame} ${mirrored} ${scale}`;
    let cache = this.#drawings.get(parts);
    if (!cache) this.#drawings.set(parts, (cache = new Map<string, Sprite>()));
    let sprite = cache.get(key);
    if (!sprite) {
      sprite = bakeDrawing(parts, { scale, outline: this.#outline, pose, cycle: frame / frames, mirrored });
      cache.set(key, sprite);
    }
    return sprite;
  }

  species(species: Species, pose: keyof typeof FRAMES, cycle: number, mirrored = false, zoom = 1): Sprite {
    const scale = artScale(species, this.scale * zoom);
    return this.drawing(species.art.parts, { scale, pose, cycle, mirrored }, FRAMES[pose]);
  }
}
