import { INK, posed, type Part } from '../../art.js';
import { ancientEye, crown, GOLD, twinkle, type Place } from '../../kelp/species/parts.js';
import { THROAT, TONGUE } from '../../reef/species/fish-parts.js';
import { ROLES } from '../../roles.js';
import type { DrawnSpecies } from '../../species.js';

const SKIN = '#2a2a84 #5560d0';

/** Columns of spots, which shrink towards the tail. */
const SPOTS = [2, 2, 3, 3, 4, 4, 4, 5, 5, 5, 5]
  .flatMap((count, column) =>
    Array.from({ length: count }, (_, row) => {
      const x = column * 18 - 108 + (row % 2) * 5;
      const y = 4 + (column % 2) * 4 + column / 2 - row * 12;
      const radius = 1.8 + ((column + row) % 2) + column / 10;
      return `O${[x, y, radius].map(Math.round).join(' ')}`;
    }),
  )
  .join(' ');

/** One of the little golden fish that keep him company. */
const pilot = (...place: Place): Part => ({
  path: 'M-9 -1 C0 -11 12 -6 14 0 C12 6 0 11 -9 1 L-17 7 Q-14 0 -17 -7 Z',
  fill: GOLD,
  marks: [['M-3 -7 L-3 7 M3 -7 L3 7 O9 -1 1', INK, 1.6]],
  swing: [10, 0, 9, place[0] / 50],
  place,
});

const fin = (...place: Place): Part => ({
  path: 'M16 -2 C12 22 -14 42 -44 44 Q-24 24 -20 0',
  fill: SKIN,
  marks: [['O2 8 3 O-11 10 2 O-7 21 3 O-19 24 2 O-24 34 2', '#fff']],
  swing: [0, 0, 6, 0.3],
  place,
});

export const whaleShark: DrawnSpecies = {
  ...ROLES.legend,
  id: 'whale-shark',
  name: 'Old Spot',
  names: { es: 'Viejo Lunares', pt: 'Velho Pintado', fr: 'Vieux Moucheté', de: 'Alter Tupfer', ja: 'まだら翁' },
  icon: '🐋',
  size: [360, 150],
  art: {
    width: 360,
    mouth: [160, 22],
    cycleSeconds: 1.3,
    parts: [
      {
        swing: [80, 0, 4, 0, 240],
        parts: [
          fin(-6, -36, 0, 1.1, -0.85),
          fin(-82, -14, 0, 0.55, -0.45),
          fin(-58, 24, 0, 0.6, 0.5),
          fin(104, 40, -10, 0.8, 0.6),
          {
            path: 'M-120 -7 C-80 -16 -30 -48 50 -50 C96 -50 140 -36 168 -25 C184 -18 183 14 174 24 C154 46 100 55 56 53 C-20 50 -80 22 -122 14 Q-138 42 -168 50 Q-162 24 -150 4 Q-170 -28 -176 -68 C-148 -56 -134 -22 -120 -7 Z',
            fill: '#fff #fff #fff6dc',
            marks: [
              ['M-120 10 Q60 62 176 22 L160 60 L-60 60 Z', '#c9dcee'],
              [
                'M-180 60 L-124 60 L-116 11 Q-60 14 -40 20 T10 24 T60 24 T110 14 Q140 2 184 2 L184 -70 L-180 -70 Z',
                '#232670 #33349c #5560d0 #232670',
              ],
              // Light on the back, then ridges and pale bars
              ['M-120 -7 C-80 -16 -30 -48 50 -50 C96 -50 140 -36 168 -25 Q180 -19 181 -6', '#8fc4ff', 9],
              ['M-118 0 Q-20 -30 60 -26 M-118 5 Q-20 -2 56 0', '#1d214050', 2],
              [
                'M-78 -30 Q-74 -8 -78 14 M-43 -40 Q-39 -10 -43 18 M-7 -48 Q-2 -10 -7 24 M29 -50 Q34 -10 29 24',
                '#bfe0ff70',
                2,
              ],
              [SPOTS, '#fff'],
              // An old scar
              ['M-30 26 L-8 34 M-25 32 L-22 25 M-17 35 L-14 28', '#e89a9a', 2],
              [
                'O-160 -46 2 O-152 -32 3 O-146 -18 2 O-136 -4 3 O-138 12 2 O-148 26 3 O-156 38 2 O92 -34 3 O152 -20 3 O166 -14 2 O154 -8 2 O170 -4 2 O96 -22 2',
                '#fff',
              ],
              // Gills
              ['M100 -10 Q91 8 100 28 M91 -10 Q82 8 91 28 M82 -8 Q74 8 82 26', INK, 2.2],
            ],
          },
          // A long smile, or a cavern
          posed(
            {
              path: 'M114 14 Q144 27 179 11 Q150 38 114 14 Z',
              fill: THROAT,
              parts: [{ path: 'M111 19 Q112 13 118 11', tube: 2, bare: true }],
            },
            {
              path: 'M124 10 C128 -8 176 -14 182 2 C190 30 180 62 154 62 C132 62 120 36 124 10 Z',
              fill: '#fff6dc',
              parts: [
                {
                  path: 'M130 12 C134 -2 172 -8 177 5 C183 28 176 56 154 56 C136 56 127 34 130 12 Z',
                  fill: THROAT,
                  marks: [
                    ['O150 20 14 18', '#4a0c28'],
                    ['O156 52 20 12', TONGUE],
                  ],
                },
              ],
            },
          ),
          fin(56, 28, 0, 1.25, 1),
          crown(112, -44, 12, 1.15),
          ancientEye('#8fc4ff', 126, -10, 0, 1.2),
          pilot(-64, 64, 0, 0.8),
          pilot(-26, 58),
          twinkle(-60, -46, 0.3),
        ],
      },
    ],
  },
};
