import type { Species } from './species.js';

export const shark: Species = {
  id: 'shark',
  name: 'Shark',
  points: 500,
  rarity: 'epic',
  strength: 52.5,
  escapeRate: 2,
  lanes: ['bottom'],
  speed: [180, 240],
  cooldown: 10,
  spawnWeight: 0.15,
  cap: 1,
  size: [212, 92],
  art: { width: 100, mouth: [48, 0], cycleSeconds: 1, parts: [{ path: 'O0 0 50 22', fill: '#ccc' }] },
};
