import type { DrawnSpecies } from '../../species.js';
import { blobfish } from './blobfish.js';
import { giantAnglerfish } from './giant-anglerfish.js';
import { goblinShark } from './goblin-shark.js';
import { gulperEel } from './gulper-eel.js';
import { lanternfish } from './lanternfish.js';
import { nautilus } from './nautilus.js';

export const SPECIES: readonly DrawnSpecies[] = [lanternfish, nautilus, blobfish, gulperEel, goblinShark];
export const LEGEND: DrawnSpecies = giantAnglerfish;
