import type { Species } from '../content/species.js';
import { clamp } from '../engine/maths.js';
import { bake, stamp } from './bitmap.js';
import { drawSprite, type Frame } from './frame.js';

/** Where each catch sticks out of the boat, from the middle of its waterline, and its tilt in radians. */
const SPOTS = [
  [56, -38, -0.7],
  [-54, -40, 0.8],
  [36, -36, -1.1],
  [-38, -38, 1.2],
  [64, -48, -0.3],
  [-60, -54, 0.4],
  [46, -54, -0.9],
  [-46, -60, 1],
] as const;
/** The longer side of a catch in the pile: at the least, and at the most. */
const LENGTH = [44, 74] as const;
const TROPHY_LENGTH = 170;

/** The best of what has been landed, piled in the boat. */
export class Haul {
  #pile: readonly Species[] = [];

  add(species: Species): void {
    if (species.points <= 0) return;
    const pile = this.#pile;
    const least = pile.reduce((low, each, i) => (each.points < pile[low]!.points ? i : low), 0);
    // In a full boat, it takes the place of the least of the others.
    if (pile.length < SPOTS.length) this.#pile = [...pile, species];
    else if (species.points > pile[least]!.points) this.#pile = pile.with(least, species);
  }

  /** As one sprite, however many there are. */
  draw(frame: Frame, x: number, y: number): void {
    const { sprites } = frame;
    const pile = this.#pile;
    if (!pile.length) return;
    const { scale } = sprites;

    const sprite = sprites.cached(pile, '', () =>
      bake([-100 * scale, -96 * scale, 100 * scale, 0], 1, (context) => {
        // The later ones lie higher, and so behind.
        for (let i = pile.length; i--;) {
          const [species, [across, up, tilt]] = [pile[i]!, SPOTS[i]!];
          const longer = Math.max(...species.size);
          const zoom = clamp(longer * 0.45, ...LENGTH) / longer;
          context.save();
          context.translate(across * scale, up * scale);
          context.rotate(tilt);
          // Shrunk whole, because at this size the usual outline would swamp it.
          context.scale(zoom, zoom);
          context.imageSmoothingQuality = 'high';
          stamp(context, sprites.species(species, 'swim', 0, across < 0), 0, 0);
          context.restore();
        }
      }),
    );
    drawSprite(frame, sprite, x, y);
  }
}

/** A big catch, held out for all to see. */
export function drawTrophy(frame: Frame, species: Species, x: number, y: number, mirrored: boolean): void {
  const [width, height] = species.size;
  const zoom = Math.min(1, TROPHY_LENGTH / width, 78 / height);
  drawSprite(frame, frame.sprites.species(species, 'hooked', frame.ambientSeconds * 2, mirrored, zoom), x, y);
}
