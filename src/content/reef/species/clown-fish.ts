import { eye, INK } from '../../art.js';
import { body, fanFin, gasp, THROAT, TONGUE } from './fish-parts.js';
import type { DrawnSpecies } from '../../species.js';

const FIN = '#ffb13d #f5641a';
const RAY = '#cf480c';
const BANDS = 'M28 -32 Q14 0 28 32 M-7 -30 C-8 -14 2 -10 -2 0 S-9 16 -8 30 M-33 -14 Q-29 0 -33 16';

export const clownFish: DrawnSpecies = {
  id: 'clown-fish',
  name: 'Clown Fish',
  names: { es: 'Pez payaso', pt: 'Peixe-palhaço', fr: 'Poisson-clown', de: 'Clownfisch', ja: 'クマノミ' },
  icon: '🐠',
  points: 5,
  rarity: 'common',
  strength: 5,
  escapeRate: 1.2,
  lanes: ['surface', 'upper', 'middle', 'deep', 'bottom'],
  speed: [60, 85],
  cooldown: 1.3,
  spawnWeight: 8,
  cap: 7,
  size: [78, 52],
  schools: true,
  art: {
    width: 120,
    mouth: [53, 13],
    cycleSeconds: 0.7,
    parts: [
      // Tail
      {
        path: 'M-32 -6 C-44 -24 -59 -24 -59 0 C-59 24 -44 24 -32 8 Z',
        fill: FIN,
        marks: [
          ['M-52 -22 Q-66 0 -52 22', INK, 7],
          ['M-38 -3 L-50 -10 M-38 1 L-52 1 M-38 5 L-50 11', RAY, 1.6],
        ],
        swing: [-30, 0, 12],
        pulse: [-32, 0, 0.12, 0, 0.5],
      },
      {
        path: 'M-29 -10 C-38 -32 -18 -37 -9 -28 C-2 -44 22 -43 29 -24 Z',
        fill: FIN,
        marks: [['M-20 -16 L-24 -26 M2 -24 L0 -33 M12 -24 L10 -35', RAY, 1.6]],
        swing: [0, -10, 4, 0.3],
      },
      fanFin([-10, 16, -50, 0.9], FIN, RAY, 8),
      fanFin([20, 21, -60, 0.8], FIN, RAY),
      body(
        'M-38 -7 C-20 -18 -2 -29 21 -29 C44 -29 59 -13 59 3 C59 18 42 29 17 29 C-6 29 -22 17 -38 9 Z',
        '#f4560c #ff8a1f #ffa640',
        [
          ['M-30 12 Q20 26 60 6 L50 34 L-20 34 Z', '#ffc875'],
          [BANDS, INK, 14],
          [BANDS, '#fff', 10],
          ['M-40 3 Q10 34 52 19 L40 36 L-30 30 Z', '#a0306028'],
          ['M-18 -12 Q0 -23 16 -23 M33 -22 Q39 -21 43 -18', '#fff7', 3],
          ['O36 10 4 3', '#ff6a5a'],
        ],
        [
          ['M59 7 Q51 11 43 8 Q46 22 56 15 Z', THROAT],
          ['O50 16 4 2', TONGUE],
          ['M59 7 Q51 11 43 8 Q46 21 56 16', INK, 2.2],
        ],
      ),
      fanFin([13, 11, -25, 0.8], FIN, RAY),
      gasp([51, 14, 20, 0.8]),
      eye(40, -6, 9, '#b4520f'),
    ],
  },
};
