import { missing, readDefinition, type Catalogue, type SpeciesDefinition } from '../../config/definition.js';
import type { Reading } from '../../config/values.js';
import type { Species } from '../../content/species.js';
import { paintPortrait } from '../../render/portrait.js';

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

/** Completes a definition that a player will see, which therefore needs a picture. */
export function readOwnSpecies(definition: SpeciesDefinition, catalogue: Catalogue): Reading<Species> {
  const reading = readDefinition(definition, catalogue);
  const species = reading.value;
  if (!species) return reading;
  if (!species.art && !species.src && !species.emoji) return missing('src', 'src or emoji');
  return definition.art && !canBeDrawn(species)
    ? { problem: { field: 'art', message: 'art cannot be drawn' } }
    : reading;
}
