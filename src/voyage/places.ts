import type { Place } from '../content/place.js';
import { PLACES } from '../content/voyage/index.js';
import type { Game } from '../packs/run.js';
import type { PlaceId } from './rules/route.js';

/** The reef is the game's own, so that the pack does not carry a second copy of it. */
export function placesIn({ setup }: Game): Readonly<Record<PlaceId, Place>> {
  return { reef: setup.places[0]!, ...PLACES };
}
