import type { DrawnSpecies } from '../../species.js';
import { morayEel } from './moray-eel.js';
import { sawfish } from './sawfish.js';
import { seaDragon } from './sea-dragon.js';
import { seahorse } from './seahorse.js';
import { shrimp } from './shrimp.js';
import { stingray } from './stingray.js';

export const SPECIES: readonly DrawnSpecies[] = [shrimp, seahorse, morayEel, stingray, sawfish];
export const LEGEND: DrawnSpecies = seaDragon;
