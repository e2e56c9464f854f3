import type { Species } from './species.js';

export const apple: Species = {
  id: 'apple',
  name: 'Apple',
  points: -5,
  rarity: 'common',
  strength: 0,
  escapeRate: 0,
  lanes: ['surface', 'upper'],
  speed: [24, 36],
  cooldown: 2,
  spawnWeight: 5,
  cap: 2,
  size: [38, 52],
  art: { width: 100, mouth: [48, 0], cycleSeconds: 1, parts: [{ path: 'O0 0 50 68', fill: '#ccc' }] },
};
