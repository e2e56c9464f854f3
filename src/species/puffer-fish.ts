import type { Species } from './species.js';

export const pufferFish: Species = {
  id: 'puffer-fish',
  name: 'Puffer Fish',
  points: 25,
  rarity: 'uncommon',
  strength: 30,
  escapeRate: 2.2,
  lanes: ['surface', 'upper', 'middle'],
  speed: [72, 90],
  cooldown: 3.2,
  spawnWeight: 4,
  cap: 2,
  size: [84, 62],
  art: { width: 100, mouth: [48, 0], cycleSeconds: 1, parts: [{ path: 'O0 0 50 37', fill: '#ccc' }] },
};
