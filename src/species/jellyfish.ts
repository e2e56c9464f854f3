import type { Species } from './species.js';

export const jellyfish: Species = {
  id: 'jellyfish',
  name: 'Jellyfish',
  points: -25,
  rarity: 'common',
  strength: 5,
  escapeRate: 1,
  lanes: ['surface', 'upper', 'middle'],
  speed: [30, 48],
  cooldown: 1.5,
  spawnWeight: 16,
  cap: 4,
  size: [58, 78],
  art: { width: 100, mouth: [48, 0], cycleSeconds: 1, parts: [{ path: 'O0 0 50 67', fill: '#ccc' }] },
};
