// The built-in fish that the builder and the block offer as ticks.
import { isInRoster } from '../../config/roster-reader.js';
import type { Place } from '../../content/place.js';
import { REEF } from '../../content/reef/index.js';
import { speciesOf, type DrawnSpecies } from '../../content/species.js';
import { PLACES } from '../../content/voyage/index.js';

export const placeNamed = (name?: string): Place => Object.values(PLACES).find(({ id }) => id === name) ?? REEF;

/** A place's own, and its visitors from the reef. */
export const fishOf = (place: Place): DrawnSpecies[] => speciesOf(place, REEF.species);

/** The `roster` after one tick is changed. It names what is left out, so that it still serves in another place. */
export function toggleFish(roster: string, place: Place, changed: string): string {
  const here = fishOf(place).map(({ id }) => id);
  const outHere = here.filter((id) => isInRoster(roster, id) === (id === changed));
  if (outHere.length === here.length) return 'none';
  const [, ...outBefore] = roster.split(' -');
  const out = [...outBefore.filter((id) => !here.includes(id)), ...outHere];
  return out.length ? ['classic', ...out].join(' -') : '';
}
