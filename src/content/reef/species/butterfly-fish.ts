import { eye, INK } from '../../art.js';
import { body, fanFin, SHINE, sickleFin, THROAT } from './fish-parts.js';
import type { DrawnSpecies } from '../../species.js';

export const butterflyFish: DrawnSpecies = {
  id: 'butterfly-fish',
  name: 'Butterfly Fish',
  names: {
    es: 'Pez mariposa',
    pt: 'Peixe-borboleta',
    fr: 'Poisson-papillon',
    de: 'Falterfisch',
    ja: 'チョウチョウウオ',
  },
  icon: '🐠',
  points: 10,
  rarity: 'common',
  strength: 5,
  escapeRate: 1.5,
  lanes: ['surface', 'upper', 'middle', 'deep', 'bottom'],
  speed: [65, 90],
  cooldown: 1.6,
  spawnWeight: 7,
  cap: 6,
  size: [72, 60],
  schools: true,
  art: {
    width: 120,
    mouth: [58, 7],
    cycleSeconds: 0.8,
    parts: [
      fanFin([-37, 0, 0, 0.95, 1.4], '#fff6c2 #ffd21f', '#f59a14', 14),
      // The fins that round the body into a disc
      {
        path: 'M26 -26 L22 -41 L14 -39 L9 -48 L1 -43 L-6 -50 L-11 -46 C-34 -52 -52 -32 -39 -8 L-39 8 C-52 36 -22 60 10 36 Z',
        fill: '#ffb014 #ff8a14 #ffb014',
        marks: [['M-10 -42 C-30 -46 -44 -32 -38 -16 M-38 16 C-42 34 -22 48 -4 39', '#fff6c2', 2.2]],
        pulse: [0, 0, 0, 0.03],
        swing: [10, 0, 2, 0.3],
      },
      sickleFin([19, 28, -22, 0.65, 0.5], '#fff #ffe98a'),
      body(
        'M-41 -6 C-32 -28 -14 -37 5 -36 C24 -35 35 -22 40 -9 Q44 1 57 2 Q63 7 57 12 Q45 12 39 19 C30 32 16 38 0 37 C-20 36 -34 24 -41 6 Z',
        '#ffc914 #ffee4a #ffd21f',
        [
          ['M-36 8 L-8 -34 M-30 18 L4 -32 M-22 26 L10 -21 M-12 31 L8 2', '#f59a14', 2.2],
          ['M10 -40 Q0 0 12 40 L64 30 L64 -40 Z', '#fffdf0'],
          ['M50 -4 Q45 8 50 18 L66 18 L66 -4 Z', '#ff9a2e'],
          ['M-42 2 Q-6 44 42 13 L30 44 L-40 40 Z', '#c2501428'],
          ['M13 -38 Q25 -4 17 38 L25 38 Q39 2 25 -38 Z', INK],
          // False eye
          ['O-25 -18 8', '#fffdf0'],
          ['O-25 -18 5.5', INK],
          ['M-12 -29 Q-4 -32 4 -31', SHINE, 3],
          ['O37 11 4 3', '#ffa6a6'],
        ],
        [['M60 7 Q50 9 44 5', INK, 2]],
      ),
      fanFin([9, 13, -15, 0.8], '#fff #ffe98a', '#f5b014'),
      // Parted lips
      {
        path: 'M48 0 Q56 -1 61 -6 Q68 -2 62 4 L62 10 Q68 16 61 20 Q56 14 48 14',
        fill: '#ff9a2e',
        marks: [['M66 -2 L50 7 L66 16 Z', THROAT]],
        poses: ['hooked'],
      },
      eye(27, -6, 9.5, '#1f9be0'),
    ],
  },
};
