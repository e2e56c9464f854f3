import type { Place } from '../place.js';
import { WANDERERS } from '../roles.js';
import { PALETTES } from './palettes.js';
import { SCENERY } from './scenery.js';
import { TUNE } from './tune.js';
import { SPECIES } from './species/index.js';

export const KELP: Place = {
  id: 'kelp',
  species: SPECIES,
  visitors: WANDERERS,
  scenery: SCENERY,
  palettes: PALETTES,
  tune: TUNE,
};
