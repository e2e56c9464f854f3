import { hasPicture } from '../../config/own-species.js';
import type { Species } from '../../content/species.js';
import { pointsOnOffer } from '../../engine/offer.js';
import type { Rules } from '../../engine/rules.js';
import { paintPortrait } from '../../render/portrait.js';

type Warn = (message: string) => void;

/** Tried here, so that a bad drawing does not throw in the middle of a round. */
function canBeDrawn(species: Species): boolean {
  try {
    const { width, cycleSeconds, mouth } = species.art!;
    paintPortrait(species);
    paintPortrait(species, undefined, 'hooked');
    return width > 0 && cycleSeconds > 0 && !isNaN(mouth[0] + mouth[1]);
  } catch {
    return false;
  }
}

/** A catch with no usable picture swims as a parcel. Skipping it would give a round that no server could verify. */
export function withSoundPictures(species: Species, trusted: readonly Species[], warn: Warn): Species {
  if (!hasPicture(species)) warn(`${species.name} shows as a parcel: src or emoji is missing.`);
  if (!species.art || trusted.some(({ art }) => art === species.art) || canBeDrawn(species)) return species;
  warn(`${species.name} shows as a parcel: art cannot be drawn.`);
  return { ...species, art: undefined };
}

/** Warns of a round that nobody could win. */
export function checkWinnable(rules: Rules, warn: Warn): void {
  if (!rules.roster.length) return warn('The roster is empty, so there is nothing to catch.');
  const offer = pointsOnOffer(rules);
  // Another seed may deal one more of the best.
  const luck = Math.max(...rules.roster.map(({ points }) => points), 0);
  if (rules.winScore > offer + luck) {
    warn(`win-score="${rules.winScore}" cannot be reached: a round has about ${offer} points on offer.`);
  }
}
