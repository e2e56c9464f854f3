import type { Species } from './species.js';

export const bottle: Species = {
  id: 'bottle',
  name: 'Bottle',
  points: -5,
  rarity: 'common',
  strength: 0,
  escapeRate: 0,
  lanes: ['surface', 'upper', 'bottom'],
  speed: [24, 36],
  cooldown: 2,
  spawnWeight: 6,
  cap: 2,
  size: [62, 40],
  art: { width: 100, mouth: [48, 0], cycleSeconds: 1, parts: [{ path: 'O0 0 50 32', fill: '#ccc' }] },
};
