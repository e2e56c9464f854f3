import { eye, INK } from './art.js';
import type { Species } from './species.js';

export const clownFish: Species = {
  id: 'clown-fish',
  name: 'Clown Fish',
  points: 5,
  rarity: 'common',
  strength: 5,
  escapeRate: 1.2,
  lanes: ['surface', 'upper', 'middle'],
  speed: [72, 90],
  cooldown: 1.3,
  spawnWeight: 10,
  cap: 6,
  size: [78, 52],
  schools: true,
  art: {
    width: 120,
    mouth: [57, 6],
    cycleSeconds: 0.7,
    parts: [
      {
        path: 'M-32 -6 C-44 -24 -60 -24 -60 0 C-60 24 -44 24 -32 8 Z',
        fill: '#ff9a2e #f0601a',
        marks: [
          ['M-52 -22 Q-66 0 -52 22', INK, 9],
          ['M-38 -3 L-51 -9 M-38 4 L-51 9', '#c2410c', 1.6],
        ],
        swing: [-30, 0, 16, 0, 30],
      },
      {
        path: 'M-30 -12 C-34 -34 -14 -36 -8 -28 C-2 -44 24 -42 28 -24 Z',
        fill: '#ff9a2e #e8550f',
        swing: [0, -10, 4, 0.3],
      },
      { path: 'M-26 14 C-30 34 -10 34 -4 22 Z M6 24 C2 42 20 42 24 24 Z', fill: '#f0601a', swing: [0, 14, 4, 0.6] },
      {
        path: 'M-38 -7 C-20 -20 0 -30 22 -29 C44 -28 59 -12 59 3 C59 18 40 29 16 29 C-6 29 -22 18 -38 9 Z',
        fill: '#ea540c #ff8a1f #ffb85c',
        marks: [
          ['M27 -32 Q14 0 28 32 M-6 -30 Q2 -6 -4 2 T-8 30 M-33 -14 Q-29 0 -33 16', INK, 14],
          ['M27 -32 Q14 0 28 32 M-6 -30 Q2 -6 -4 2 T-8 30 M-33 -14 Q-29 0 -33 16', '#fff', 10],
          ['M36 -21 Q44 -19 49 -13', '#fff9', 3],
          ['M58 8 Q50 15 44 9', INK, 2.4],
        ],
      },
      { path: 'M16 8 C4 0 -6 8 -2 17 C2 24 14 18 16 8 Z', fill: '#ffb13d #f56e1a', swing: [16, 8, 22, 0.2] },
      eye(41, -6, 8.5, '#a8480f'),
    ],
  },
};
