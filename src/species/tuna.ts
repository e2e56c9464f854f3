import type { Species } from './species.js';

export const tuna: Species = {
  id: 'tuna',
  name: 'Tuna',
  points: 250,
  rarity: 'uncommon',
  strength: 45,
  escapeRate: 2,
  lanes: ['middle', 'deep'],
  speed: [180, 240],
  cooldown: 4.3,
  spawnWeight: 3,
  cap: 1,
  size: [144, 74],
  art: { width: 100, mouth: [48, 0], cycleSeconds: 1, parts: [{ path: 'O0 0 50 26', fill: '#ccc' }] },
};
