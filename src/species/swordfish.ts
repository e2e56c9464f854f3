import type { Species } from './species.js';

export const swordfish: Species = {
  id: 'swordfish',
  name: 'Swordfish',
  points: 150,
  rarity: 'rare',
  strength: 50,
  escapeRate: 2,
  lanes: ['deep', 'bottom'],
  speed: [210, 270],
  cooldown: 6.5,
  spawnWeight: 2,
  cap: 1,
  size: [190, 68],
  art: { width: 100, mouth: [48, 0], cycleSeconds: 1, parts: [{ path: 'O0 0 50 18', fill: '#ccc' }] },
};
