import { eye, INK } from '../../art.js';
import { SHINE, sickleFin } from '../../reef/species/fish-parts.js';
import { jawed, scales } from './parts.js';
import { ROLES } from '../../roles.js';
import type { DrawnSpecies } from '../../species.js';

const FIN = '#e6fffb #7fd6dc';

export const herring: DrawnSpecies = {
  ...ROLES.tiny,
  id: 'herring',
  name: 'Herring',
  names: { es: 'Arenque', pt: 'Arenque', fr: 'Hareng', de: 'Hering', ja: 'ニシン' },
  icon: '🐟',
  size: [80, 42],
  habit: 'dart',
  art: {
    width: 120,
    mouth: [54, 5],
    cycleSeconds: 0.5,
    parts: [
      {
        swing: [30, 0, 5, 0, 85],
        parts: [
          // Forked tail
          {
            path: 'M-36 -4 Q-44 -19 -61 -23 Q-58 -8 -50 0 Q-58 8 -61 23 Q-44 19 -36 4 Z',
            fill: FIN,
            marks: [['M-42 -3 L-53 -14 M-42 3 L-53 14', '#3fa5b8', 1.6]],
            swing: [-36, 0, 8, -0.3],
          },
          sickleFin([8, -16, 6, 0.9, -0.48], FIN),
          sickleFin([-18, 9, 8, 0.5, 0.36], FIN),
          sickleFin([10, 17, 0, 0.55, 0.36], FIN),
          jawed(
            {
              trunk: 'M36 17 C10 26 -18 15 -40 4 Q-43 0 -40 -4 C-16 -14 12 -24 38 -17',
              shut: ['Q52 -13 58 -3 Q62 -2 60 2 Q52 13 36 17', 'M59 -2 Q54 8 44 7'],
              open: [
                'Q54 -20 64 -12 Q56 2 37 6 Q46 20 58 24 Q48 31 36 17',
                'M63 -12 Q58 6 57 24 L32 14 L36 0 Z',
                'O50 19 9 6',
              ],
            },
            '#fff #fff #cfe0f2',
            [
              // Sea-green back
              ['M-44 0 Q8 -8 62 -6 L60 -26 L-44 -26 Z', '#0b7f8c #12b0a8 #6ff0d8'],
              ['M-40 2 Q10 22 52 11 L40 28 L-30 20 Z', '#bccfeb'],
              [scales([-18, 1, 4], [-12, 8, 2]), '#93aed0', 1.5],
              ['M-12 -10 Q4 -16 20 -16', SHINE, 2.4],
              ['M27 -11 Q19 2 28 14', INK, 2],
            ],
          ),
          sickleFin([17, 7, 20, 0.5, 0.36], FIN),
          eye(41, -7, 8, '#e0a020'),
        ],
      },
    ],
  },
};
