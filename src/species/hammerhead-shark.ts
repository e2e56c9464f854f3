import type { Species } from './species.js';

export const hammerheadShark: Species = {
  id: 'hammerhead-shark',
  name: 'Hammerhead Shark',
  points: 700,
  rarity: 'legendary',
  strength: 50,
  escapeRate: 2,
  lanes: ['bottom'],
  speed: [168, 210],
  cooldown: 15,
  spawnWeight: 0.075,
  cap: 1,
  size: [228, 100],
  art: { width: 100, mouth: [48, 0], cycleSeconds: 1, parts: [{ path: 'O0 0 50 22', fill: '#ccc' }] },
};
