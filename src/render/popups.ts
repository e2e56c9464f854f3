import { clamp } from '../engine/maths.js';
import { INK } from '../content/art.js';
import { bake, gradient, type Sprite } from './bitmap.js';
import { drawSprite, type Frame } from './frame.js';

const SECONDS = 1.4;
const RISE = 34;
/** Points stay above this share of the field's height, clear of banners and thumbs. */
const LOWEST = 0.72;

interface Popup {
  readonly points: number;
  readonly x: number;
  readonly y: number;
  readonly bornAt: number;
}

/** How the points are written. */
export interface Lettering {
  readonly font: string;
  readonly accent?: string;
  readonly format: (points: number) => string;
}

function pointsSprite({ sprites, layout }: Frame, points: number, size: number, lettering: Lettering): Sprite {
  return sprites.cached(lettering, `${points} ${size}`, () => paintPoints(points, size, lettering, layout.scale));
}

function paintPoints(
  points: number,
  size: number,
  { font, format, accent = '#ffc21f' }: Lettering,
  scale: number,
): Sprite {
  const text = format(points);
  const half = (text.length * 0.38 + 0.2) * size;
  return bake([-half, -size * 0.8, half, size * 0.8], scale, (context) => {
    context.font = `900 ${size}px ${font}`;
    context.textAlign = 'center';
    context.textBaseline = 'middle';
    context.lineWidth = size * 0.19;
    context.strokeStyle = INK;
    context.strokeText(text, 0, 0);
    context.fillStyle = gradient(
      context,
      -size / 3,
      size / 3,
      points >= 0 ? ['#fffbe6', accent] : ['#ffe2dc', '#ff6655'],
    );
    context.fillText(text, 0, 0);
  });
}

/** Points that pop up where they were won or lost. */
export class Popups {
  #live: Popup[] = [];

  add(points: number, x: number, y: number, bornAt: number): void {
    if (points) this.#live.push({ points, x, y, bornAt });
  }

  draw(frame: Frame, lettering: Lettering): void {
    const { context, layout, seconds } = frame;
    this.#live = this.#live.filter(({ bornAt }) => seconds < bornAt + SECONDS);
    for (const popup of this.#live) {
      const { points } = popup;
      const size = clamp(34 + Math.log2(Math.abs(points)) * 4, 44, 76);
      const sprite = pointsSprite(frame, points, size, lettering);
      const t = Math.max(0, seconds - popup.bornAt) / SECONDS;
      const inset = -sprite.left / layout.scale;
      const bounce = t < 0.2 && frame.ambientSeconds ? 0.5 + t * 2.5 + Math.sin(t * 5 * Math.PI) * 0.45 : 1;
      context.globalAlpha = Math.min(1, 5 * (1 - t));
      const y = Math.min(popup.y, layout.field.height * LOWEST) - RISE * t;
      drawSprite(frame, sprite, clamp(popup.x, inset, layout.field.width - inset), y, 0, bounce);
    }
    context.globalAlpha = 1;
  }
}
