import { clamp } from '../engine/maths.js';
import type { Fish } from '../engine/fish.js';
import { INK } from '../species/art.js';
import { bake, gradient, stamp, type Sprite } from './bitmap.js';
import { pose, type Frame } from './frame.js';
import type { Sprites } from './sprites.js';

const SECONDS = 1.4;
const RISE = 34;
const TAG_SIZE = 24;

interface Popup {
  readonly points: number;
  readonly x: number;
  readonly y: number;
  readonly bornAt: number;
  sprite?: Sprite;
}

/** How the points are written. */
export interface Lettering {
  readonly font: string;
  readonly format: (points: number) => string;
}

function letter(text: string, gain: boolean, size: number, font: string, scale: number): Sprite {
  const half = (text.length * 0.38 + 0.2) * size;
  return bake([-half, -size * 0.8, half, size * 0.8], scale, (context) => {
    context.font = `900 ${size}px ${font}`;
    context.textAlign = 'center';
    context.textBaseline = 'middle';
    context.lineWidth = size * 0.19;
    context.strokeStyle = INK;
    context.strokeText(text, 0, 0);
    context.fillStyle = gradient(context, -size / 3, size / 3, gain ? ['#fffbd0', '#ffc21f'] : ['#ffe2dc', '#ff6655']);
    context.fillText(text, 0, 0);
  });
}

/** Points that pop up where they were won or lost. */
export class Popups {
  #live: Popup[] = [];
  /** By the canvas's own cache, so that they go when its size or look changes. */
  readonly #tags = new WeakMap<Sprites, Record<number, Sprite>>();

  add(points: number, x: number, y: number, bornAt: number): void {
    if (points) this.#live.push({ points, x, y, bornAt });
  }

  /** Labels a fish with what it is worth. */
  tag(
    { context, view, sprites }: Frame,
    { species: { points }, x, y, height }: Fish,
    { font, format }: Lettering,
  ): void {
    const tags = this.#tags.get(sprites) ?? {};
    this.#tags.set(sprites, tags);
    const sprite = (tags[points] ??= letter(format(points), points >= 0, TAG_SIZE, font, view.scale));
    stamp(context, sprite, x * view.scale, (y - height / 2 - TAG_SIZE * 0.4) * view.scale);
  }

  draw(frame: Frame, { font, format }: Lettering): void {
    const { context, view, seconds } = frame;
    this.#live = this.#live.filter(({ bornAt }) => seconds < bornAt + SECONDS);
    for (const popup of this.#live) {
      const { points } = popup;
      const size = clamp(34 + Math.log2(Math.abs(points)) * 4, 44, 76);
      const sprite = (popup.sprite ??= letter(format(points), points > 0, size, font, view.scale));
      const t = Math.max(0, seconds - popup.bornAt) / SECONDS;
      const inset = -sprite.left / view.scale;
      const bounce = t < 0.2 && frame.ambientSeconds ? 0.5 + t * 2.5 + Math.sin(t * 5 * Math.PI) * 0.45 : 1;
      context.globalAlpha = Math.min(1, 5 * (1 - t));
      pose(frame, sprite, clamp(popup.x, inset, view.field.width - inset), popup.y - RISE * t, 0, bounce);
    }
    context.globalAlpha = 1;
  }
}
