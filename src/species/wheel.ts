import type { Species } from './species.js';

export const wheel: Species = {
  id: 'wheel',
  name: 'Wheel',
  points: -5,
  rarity: 'common',
  strength: 0,
  escapeRate: 0,
  lanes: ['deep', 'bottom'],
  speed: [24, 36],
  cooldown: 3,
  spawnWeight: 4,
  cap: 2,
  size: [58, 58],
  art: { width: 100, mouth: [48, 0], cycleSeconds: 1, parts: [{ path: 'O0 0 50 50', fill: '#ccc' }] },
};
