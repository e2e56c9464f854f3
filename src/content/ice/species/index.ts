import type { DrawnSpecies } from '../../species.js';
import { flounder } from './flounder.js';
import { herring } from './herring.js';
import { narwhal } from './narwhal.js';
import { salmon } from './salmon.js';
import { seaAngel } from './sea-angel.js';
import { sturgeon } from './sturgeon.js';

export const SPECIES: readonly DrawnSpecies[] = [herring, seaAngel, flounder, salmon, sturgeon];
export const LEGEND: DrawnSpecies = narwhal;
