import type { Place } from '../place.js';
import { PALETTES } from './palettes.js';
import { SCENERY } from './scenery.js';
import { SPECIES } from './species/index.js';
import { TUNE } from './tune.js';

export const REEF: Place = { id: 'reef', species: SPECIES, scenery: SCENERY, palettes: PALETTES, tune: TUNE };
