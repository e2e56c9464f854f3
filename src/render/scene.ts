import type { Part } from '../species/art.js';

import { HULL, HULL_PAINT } from './boat-art.js';
import type { Frame } from './frame.js';
import type { Point } from './pen.js';
import type { Pictures } from './pictures.js';
import { resolve } from './scenery/colours.js';
import type { Lettering } from './popups.js';
import type { Palette } from './scenery/palettes.js';
import { Scenery } from './scenery/scenery.js';
import { Sprites } from './sprites.js';
import type { View } from './view.js';

/** All that the host and the device decide about the picture. */
export interface Look extends Lettering {
  readonly palette: Palette;
  /** The host's colour for the hull, if it has one. */
  readonly boat?: string;
  /** Leaves out all motion that is not the game itself. */
  readonly calm: boolean;
}

interface Moment {
  readonly seconds: number;
  readonly alpha: number;
  /** Where the boat is, from -1 to 1, for parallax. */
  readonly lookX: number;
  readonly shake?: Point;
}

/** What goes behind the front wave, and what goes over it. */
interface Layers {
  readonly afloat: (frame: Frame) => void;
  readonly inFront: (frame: Frame) => void;
}

/** Null if the browser refuses. It is opaque, which spares blending it with the page. */
export function contextOf(canvas: HTMLCanvasElement): CanvasRenderingContext2D | null {
  return canvas.getContext('2d', { alpha: false });
}

/** A canvas at one size and in one look, with all the bitmaps cached for it. Drop it to free them. */
export class Scene {
  readonly hull: readonly Part[];
  readonly #canvas: HTMLCanvasElement;
  readonly #scenery: Scenery;
  readonly #sprites: Sprites;
  #context: CanvasRenderingContext2D | undefined;

  constructor(
    canvas: HTMLCanvasElement,
    readonly view: View,
    readonly look: Look,
    pictures: Pictures,
  ) {
    this.#canvas = canvas;
    this.#scenery = new Scenery(view, look.palette);
    this.#sprites = new Sprites(view.scale * view.field.spriteScale, view.outline, pictures);
    const paint = resolve(look.boat ?? HULL_PAINT, HULL_PAINT);
    this.hull = HULL.map((part) => (part.fill === HULL_PAINT ? { ...part, fill: paint } : part));
  }

  draw({ seconds, alpha, lookX, shake = [0, 0] }: Moment, { afloat, inFront }: Layers): void {
    const canvas = this.#canvas;
    const { view } = this;
    // Not before now, because resizing a canvas blanks it.
    if (!this.#context) [canvas.width, canvas.height] = [view.width, view.height];
    const context = (this.#context ??= contextOf(canvas)!);
    this.#sprites.age(seconds);
    const { calm } = this.look;
    const ambientSeconds = calm ? 0 : seconds;
    const frame = { context, view, sprites: this.#sprites, seconds, ambientSeconds, alpha };
    const jolt = calm ? 0 : view.scale;
    // A jolt leaves a sliver of the last frame along one edge, which nobody sees in that moment.
    const origin = (x: number, y: number): void =>
      context.setTransform(1, 0, 0, 1, x + Math.round(shake[0] * jolt), y + Math.round(shake[1] * jolt));
    origin(0, 0);
    this.#scenery.drawBehind(context, ambientSeconds, calm ? 0 : lookX);
    origin(view.left, view.top);
    afloat(frame);
    origin(0, 0);
    this.#scenery.drawFront(context, ambientSeconds);
    origin(view.left, view.top);
    inFront(frame);
  }
}
