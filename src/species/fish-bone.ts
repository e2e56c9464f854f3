import type { Species } from './species.js';

export const fishBone: Species = {
  id: 'fish-bone',
  name: 'Fish Bone',
  points: -5,
  rarity: 'common',
  strength: 0,
  escapeRate: 0,
  lanes: ['middle', 'deep', 'bottom'],
  speed: [24, 36],
  cooldown: 2.5,
  spawnWeight: 5,
  cap: 2,
  size: [76, 38],
  art: { width: 100, mouth: [48, 0], cycleSeconds: 1, parts: [{ path: 'O0 0 50 25', fill: '#ccc' }] },
};
