import type { Species } from './species.js';

export const lionFish: Species = {
  id: 'lion-fish',
  name: 'Lion Fish',
  points: 15,
  rarity: 'uncommon',
  strength: 15,
  escapeRate: 2.5,
  lanes: ['upper', 'middle', 'deep'],
  speed: [90, 120],
  cooldown: 3.7,
  spawnWeight: 4,
  cap: 2,
  size: [92, 84],
  art: { width: 100, mouth: [48, 0], cycleSeconds: 1, parts: [{ path: 'O0 0 50 46', fill: '#ccc' }] },
};
