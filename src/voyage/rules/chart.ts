import { speciesOf, type Habitat, type Species } from '../../content/species.js';
import type { Rules } from '../../engine/rules.js';
import type { Chart, PlaceId, Waters } from './route.js';

/** The species of a voyage, which a page has with their drawings and a server without. */
export interface Wildlife {
  readonly places: Readonly<Record<PlaceId, Habitat>>;
  readonly legends: Readonly<Record<PlaceId, Species>>;
  readonly floe: Species;
  readonly crate: Species;
}

/** Of a round's rules, a voyage takes only the seed, the field and the host's own catches. */
export function chartFor(
  { seed, field, roster }: Pick<Rules, 'seed' | 'field' | 'roster'>,
  { places, legends, floe, crate }: Wildlife,
): Chart {
  // Of the reef's species, only the hazards follow a voyage.
  const hazards = places.reef.species.filter(({ points }) => points < 0);
  const waters = (id: PlaceId): Waters => ({ species: speciesOf(places[id], hazards), legend: legends[id] });
  return {
    seed,
    field,
    crate,
    own: roster.filter(({ own }) => own),
    waters: { reef: waters('reef'), kelp: waters('kelp'), ice: { ...waters('ice'), floe }, abyss: waters('abyss') },
  };
}
