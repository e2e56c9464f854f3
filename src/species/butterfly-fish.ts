import type { Species } from './species.js';

export const butterflyFish: Species = {
  id: 'butterfly-fish',
  name: 'Butterfly Fish',
  points: 10,
  rarity: 'common',
  strength: 5,
  escapeRate: 1.5,
  lanes: ['surface', 'upper', 'middle'],
  speed: [72, 90],
  cooldown: 1.6,
  spawnWeight: 8,
  cap: 5,
  size: [72, 60],
  schools: true,
  art: { width: 100, mouth: [48, 0], cycleSeconds: 1, parts: [{ path: 'O0 0 50 42', fill: '#ccc' }] },
};
