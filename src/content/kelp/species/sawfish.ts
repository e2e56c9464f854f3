import { INK, posed } from '../../art.js';
import { gills, glare, SHINE, sickleFin, THROAT, TONGUE } from '../../reef/species/fish-parts.js';
import { ROLES } from '../../roles.js';
import type { DrawnSpecies } from '../../species.js';

const SKIN = '#f5cf94 #cf8f52';
const TEETH = [72, 85, 98, 111, 124].map((x) => `M${x - 4} -2 L${x + 1} -22 L${x + 13} -2 L${x + 1} 18 Z`).join(' ');

export const sawfish: DrawnSpecies = {
  ...ROLES.giant,
  id: 'sawfish',
  name: 'Sawfish',
  names: { es: 'Pez sierra', pt: 'Peixe-serra', fr: 'Poisson-scie', de: 'Sägefisch', ja: 'ノコギリエイ' },
  icon: '🦈',
  size: [236, 84],
  habit: 'hunt',
  art: {
    width: 280,
    mouth: [52, 18],
    cycleSeconds: 0.95,
    parts: [
      {
        swing: [20, 4, 6, 0, 160],
        parts: [
          sickleFin([-18, -18, 0, 1.45, -1], SKIN),
          sickleFin([-72, -5, 0, 0.85, -0.75], SKIN),
          sickleFin([-56, 18, 5, 0.9, 0.55], SKIN),
          sickleFin([20, 25, -10, 1, 0.6], '#b87840'),
          // The teeth of the saw
          { path: TEETH, fill: '#fff' },
          {
            path: 'M-102 0 C-72 -6 -40 -25 4 -25 C36 -25 48 -11 68 -9 L134 -8 Q145 -2 134 4 L68 5 C58 26 34 33 4 32 C-36 31 -70 17 -102 13 Q-112 26 -128 29 Q-126 16 -121 6 Q-134 -12 -139 -36 C-120 -28 -112 -8 -102 0 Z',
            fill: '#fff #fff #ffe9cf',
            marks: [
              [
                'M-140 40 L-104 40 L-98 10 Q-30 20 14 11 Q40 2 70 5 L146 6 L146 -40 L-140 -40 Z',
                '#cf8f52 #f5cf94 #e0a868 #cf8f52',
              ],
              [
                'O-40 -6 4 3 O-54 2 3 2 O-28 2 3 2 O-68 3 2 O-24 -10 2 M-139 -36 Q-122 -12 -114 5 L-128 29 L-144 0 Z',
                '#8a4a2050',
              ],
              ['M-28 -16 Q-6 -21 14 -19 M70 -3 L130 -3', SHINE, 3],
              gills(12, -9),
            ],
          },
          posed(
            {
              path: 'M24 11 Q42 18 61 12 Q52 26 40 25 Q28 23 24 11 Z',
              fill: '#fff',
              marks: [['M28 14 L34 22 L39 16 L44 23 L49 16 L54 19', INK, 1.8]],
            },
            {
              path: 'M22 12 Q42 4 65 8 Q54 22 58 39 C38 48 22 36 22 12 Z',
              fill: THROAT,
              marks: [
                ['O38 33 13 7', TONGUE],
                ['M22 12 C22 36 38 48 58 39', '#ffe9cf', 9],
                ['M26 6 L31 18 L36 9 L42 17 L47 8 L53 16 L60 4 Z', '#fff'],
              ],
            },
          ),
          sickleFin([-4, 17, 4, 1.8, 1], SKIN),
          glare(35, -7, 10, '#13a39b', 8),
        ],
      },
    ],
  },
};
