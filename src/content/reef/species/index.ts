import { apple } from './apple.js';
import { bottle } from './bottle.js';
import { butterflyFish } from './butterfly-fish.js';
import { clownFish } from './clown-fish.js';
import { crab } from './crab.js';
import { fishBone } from './fish-bone.js';
import { hammerheadShark } from './hammerhead-shark.js';
import { jellyfish } from './jellyfish.js';
import { lionFish } from './lion-fish.js';
import { octopus } from './octopus.js';
import { pufferFish } from './puffer-fish.js';
import { shark } from './shark.js';
import { shoe } from './shoe.js';
import { swordfish } from './swordfish.js';
import { tuna } from './tuna.js';
import { wheel } from './wheel.js';
import type { DrawnSpecies } from '../../species.js';

/** The classic roster. The order is part of the rules: the spawner draws from it by position. */
export const SPECIES: readonly DrawnSpecies[] = [
  clownFish,
  butterflyFish,
  lionFish,
  pufferFish,
  octopus,
  swordfish,
  tuna,
  shark,
  hammerheadShark,
  crab,
  jellyfish,
  bottle,
  apple,
  wheel,
  shoe,
  fishBone,
];
