import type { Species } from './species.js';

export const octopus: Species = {
  id: 'octopus',
  name: 'Octopus',
  points: 100,
  rarity: 'rare',
  strength: 20,
  escapeRate: 1.8,
  lanes: ['deep', 'bottom'],
  speed: [60, 90],
  cooldown: 6,
  spawnWeight: 2,
  cap: 1,
  size: [88, 92],
  art: { width: 100, mouth: [48, 0], cycleSeconds: 1, parts: [{ path: 'O0 0 50 52', fill: '#ccc' }] },
};
