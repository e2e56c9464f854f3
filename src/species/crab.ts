import type { Species } from './species.js';

export const crab: Species = {
  id: 'crab',
  name: 'Crab',
  points: 1000,
  rarity: 'uncommon',
  strength: 40,
  escapeRate: 2.2,
  lanes: ['bottom'],
  speed: [180, 240],
  cooldown: 10,
  spawnWeight: 0.3,
  cap: 1,
  size: [88, 58],
  walks: true,
  art: { width: 100, mouth: [48, 0], cycleSeconds: 1, parts: [{ path: 'O0 0 50 33', fill: '#ccc' }] },
};
