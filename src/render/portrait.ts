import type { Species } from '../content/species.js';
import type { Pictures } from './pictures.js';
import { Sprites } from './sprites.js';

const WIDTH = 144;
const HEIGHT = 96;

/** A species on a canvas of its own, for lists. It throws if the species' drawing is not sound. */
export function paintPortrait(
  species: Species,
  pictures?: Pictures,
  pose: 'swim' | 'hooked' = 'swim',
): HTMLCanvasElement {
  const canvas = Object.assign(document.createElement('canvas'), { width: WIDTH, height: HEIGHT, ariaHidden: 'true' });
  const context = canvas.getContext('2d');
  const fit = 0.86 * Math.min(WIDTH / species.size[0], HEIGHT / species.size[1]);
  const { image } = new Sprites(fit, 2.3, pictures).species(species, pose, 0);
  // A picture or a fin may reach past the hit box.
  const shrink = Math.min(1, WIDTH / image.width, HEIGHT / image.height);
  const [width, height] = [image.width * shrink, image.height * shrink];
  context?.drawImage(image, Math.round((WIDTH - width) / 2), Math.round((HEIGHT - height) / 2), width, height);
  return canvas;
}

type Painted = WeakMap<Species, readonly [sticker: unknown, canvas: HTMLCanvasElement]>;

const paintedFrom = new WeakMap<Pictures, Painted>();

/** Returns a function that gives the same canvas for a species until its picture arrives. */
export function portraitsFrom(pictures: Pictures): (species: Species) => HTMLCanvasElement {
  const painted: Painted = paintedFrom.get(pictures) ?? new WeakMap();
  paintedFrom.set(pictures, painted);
  return (species) => {
    const sticker = pictures.get(species);
    let entry = painted.get(species);
    if (!entry || entry[0] !== sticker) painted.set(species, (entry = [sticker, paintPortrait(species, pictures)]));
    return entry[1];
  };
}
