import { readDefinition, type SpeciesDefinition } from '../engine/definition.js';
import { paintPortrait } from '../render/portrait.js';
import { PARCEL } from '../species/parcel.js';
import type { Species } from '../species/species.js';

/**
 * Completes a definition that a player will see. It throws a RangeError that names the field at fault, or another
 * error if the drawing is not sound, which is tried here and not in the middle of a round.
 */
export function readOwnSpecies(definition: SpeciesDefinition): Species {
  const species = readDefinition(definition);
  if (species.art === PARCEL && !species.src && !species.emoji) throw new RangeError('src or emoji is missing');
  if (definition.art) {
    const { width, cycleSeconds, mouth } = species.art;
    if (!(width > 0 && cycleSeconds > 0) || isNaN(mouth[0] + mouth[1])) throw new TypeError();
    paintPortrait(species);
    paintPortrait(species, undefined, 'hooked');
  }
  return species;
}
