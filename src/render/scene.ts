import type { Part } from '../content/art.js';
import type { Palette, Scenery } from '../content/place.js';
import type { Field } from '../engine/fields.js';
import { HULL, HULL_PAINT } from './boat-art.js';
import type { Frame } from './frame.js';
import type { Point } from './paths.js';
import type { Pictures } from './pictures.js';
import type { Lettering } from './popups.js';
import { SceneryRenderer } from './scenery/scenery.js';
import { Sprites } from './sprites.js';
import type { Sticker } from './sticker.js';
import type { FieldLayout } from './field-layout.js';

/** The host's pictures, once they have loaded. */
export interface Brand {
  readonly backdrop?: Sticker;
  readonly mascot?: Sticker;
}

/** All that the host and the device decide about the picture. */
export interface Look extends Lettering, Brand {
  readonly scenery: Scenery;
  readonly palette: Palette;
  /** The paint of the hull. */
  readonly boat: string;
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
  readonly #scenery: SceneryRenderer;
  readonly #sprites: Sprites;
  #context: CanvasRenderingContext2D | undefined;

  constructor(
    canvas: HTMLCanvasElement,
    readonly layout: FieldLayout,
    readonly look: Look,
    pictures: Pictures,
  ) {
    this.#canvas = canvas;
    this.#scenery = new SceneryRenderer(layout, look.scenery, look.palette, look.backdrop?.image);
    this.#sprites = new Sprites(layout.scale * layout.field.spriteScale, layout.outline, pictures);
    this.hull = HULL.map((part) => (part.fill === HULL_PAINT ? { ...part, fill: look.boat } : part));
  }

  fits(field: Field, width: number, height: number): boolean {
    return this.layout.field === field && this.layout.width === width && this.layout.height === height;
  }

  /** Does ahead of the first `draw` some work that it would have to, and returns whether there was any. */
  prepare(): boolean {
    return this.#scenery.finish();
  }

  draw({ seconds, alpha, lookX, shake = [0, 0] }: Moment, { afloat, inFront }: Layers): void {
    const canvas = this.#canvas;
    const { layout } = this;
    // Not before now, because resizing a canvas blanks it.
    if (!this.#context) [canvas.width, canvas.height] = [layout.width, layout.height];
    const context = (this.#context ??= contextOf(canvas)!);
    this.#sprites.age(seconds);
    const { calm } = this.look;
    const ambientSeconds = calm ? 0 : seconds;
    const frame = { context, layout, sprites: this.#sprites, seconds, ambientSeconds, alpha };
    const jolt = calm ? 0 : layout.scale;
    // The scenery holds still, or a jolt would bare one edge of the canvas.
    const onCanvas = (): void => context.resetTransform();
    const onField = (): void =>
      context.setTransform(
        1,
        0,
        0,
        1,
        layout.left + Math.round(shake[0] * jolt),
        layout.top + Math.round(shake[1] * jolt),
      );
    onCanvas();
    this.#scenery.drawBehind(context, ambientSeconds, calm ? 0 : lookX);
    onField();
    afloat(frame);
    onCanvas();
    this.#scenery.drawFront(context, ambientSeconds);
    onField();
    inFront(frame);
  }
}
