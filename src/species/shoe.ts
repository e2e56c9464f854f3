import type { Species } from './species.js';

export const shoe: Species = {
  id: 'shoe',
  name: 'Shoe',
  points: -5,
  rarity: 'common',
  strength: 0,
  escapeRate: 0,
  lanes: ['surface', 'bottom'],
  speed: [24, 36],
  cooldown: 3,
  spawnWeight: 4,
  cap: 2,
  size: [62, 50],
  art: { width: 100, mouth: [48, 0], cycleSeconds: 1, parts: [{ path: 'O0 0 50 40', fill: '#ccc' }] },
};
