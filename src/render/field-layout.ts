import type { Field } from '../engine/fields.js';

/** How a field lies on a canvas: scaled to fit, with scenery all round it. */
export interface FieldLayout {
  readonly field: Field;
  /** The canvas, in device pixels. */
  readonly width: number;
  readonly height: number;
  /** Device pixels to one pixel of the field. */
  readonly scale: number;
  /** Where the field's top left corner is on the canvas, in whole device pixels. */
  readonly left: number;
  readonly top: number;
  /** Width of the outline of everything drawn, in device pixels. */
  readonly outline: number;
}

const OUTLINE_PX = 1.9;
/** Of any spare height, the sky takes this share and the seabed the rest. */
const SKY_SHARE = 0.35;

export function fitField(field: Field, width: number, height: number): FieldLayout {
  const shownHeight = field.height + field.footer;
  const scale = Math.min(width / field.width, height / shownHeight);
  return {
    field,
    width,
    height,
    scale,
    left: Math.round((width - field.width * scale) / 2),
    top: Math.round((height - shownHeight * scale) * SKY_SHARE),
    outline: OUTLINE_PX * scale * field.spriteScale,
  };
}
