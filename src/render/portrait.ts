import type { Species } from '../species/species.js';
import { stamp } from './bitmap.js';
import { bakeDrawing } from './painter.js';
import { artScale } from './sprites.js';

const WIDTH = 192;
const HEIGHT = 128;

/** A species on a canvas of its own, for lists. */
export function paintPortrait(species: Species): HTMLCanvasElement {
  const canvas = Object.assign(document.createElement('canvas'), { width: WIDTH, height: HEIGHT });
  const context = canvas.getContext('2d');
  const fit = 0.86 * Math.min(WIDTH / species.size[0], HEIGHT / species.size[1]);
  const brush = { scale: artScale(species, fit), outline: 3, pose: 'swim' };
  if (context) stamp(context, bakeDrawing(species.art.parts, brush), WIDTH / 2, HEIGHT / 2);
  return canvas;
}
