import { eye, INK, posed, type Part } from '../../art.js';
import { gasp, SHINE } from '../../reef/species/fish-parts.js';
import { ROLES } from '../../roles.js';
import type { DrawnSpecies } from '../../species.js';

const SKIN = '#ffd9a8 #ffab70';

/** A fan of tentacles, turned by these angles. */
const tentacles = (...angles: number[]): Part[] =>
  angles.map((degrees, i) => ({
    path: 'M8 -6 Q22 -1 29 -4 T41 -6 Q44 1 33 4 T8 7',
    fill: '#ffd9a8',
    place: [20, 18, degrees],
    swing: [0, 0, 10, i / 6, 34],
  }));

export const nautilus: DrawnSpecies = {
  ...ROLES.small,
  id: 'nautilus',
  name: 'Nautilus',
  names: { es: 'Nautilo', pt: 'Náutilo', fr: 'Nautile', de: 'Nautilus', ja: 'オウムガイ' },
  icon: '🐚',
  size: [72, 62],
  habit: 'bob',
  art: {
    width: 116,
    mouth: [40, 22],
    cycleSeconds: 1.2,
    parts: [
      {
        swing: [0, 0, 3],
        parts: [
          // The tentacles part when it gapes
          posed({ parts: tentacles(68, 48, -14, 28, 7) }, { parts: tentacles(84, 62, -34, -12, 42) }),
          // Head
          { path: 'O17 15 22 21', fill: SKIN },
          // Shell, with its stripes and its coil
          {
            path: 'M24 -14 C22 -36 6 -48 -12 -48 C-40 -48 -57 -26 -57 -2 C-57 28 -34 48 -4 48 Q10 48 20 41 Q4 26 4 2 Z',
            fill: '#fff #fff2d8 #ffdcb0',
            marks: [
              ['M-58 0 Q-40 50 14 32 L24 50 L-50 50 Z', '#f0b890'],
              [
                'M0 -20 Q12 -26 10 -46 L22 -34 Q16 -22 0 -20 M-10 -24 Q-4 -36 -14 -50 L0 -50 Q4 -34 -10 -24 M-20 -22 Q-22 -36 -38 -44 L-25 -50 Q-12 -36 -20 -22 M-26 -13 Q-36 -26 -54 -24 L-47 -37 Q-30 -30 -26 -13 M-27 -2 Q-42 -8 -60 4 L-59 -13 Q-40 -16 -27 -2 M-23 8 Q-40 10 -48 30 L-57 15 Q-42 2 -23 8 M-14 13 Q-28 24 -24 46 L-40 39 Q-36 18 -14 13 M-6 18 Q-10 32 0 48 L-14 48 Q-18 30 -6 18',
                '#f0602a #d83c20',
              ],
              ['M8 0 C-2 14 -24 6 -23 -8 C-22 -22 -4 -22 -3 -11 Q-4 -2 -12 -7', INK, 3],
              ['M-48 -14 Q-42 -34 -22 -40', SHINE, 4],
            ],
          },
          // Hood
          {
            path: 'M3 2 C2 -28 40 -30 50 0 Q28 -8 3 2 Z',
            fill: '#f08a48 #c8482a',
            marks: [['O15 -10 2 O25 -15 2 O33 -9 2', '#fff2d8']],
            swing: [3, 0, 3, 0.3],
          },
          // Face
          { path: 'M19 25 Q27 30 33 22', tube: 2.6, bare: true, poses: ['swim'] },
          gasp([35, 26, -20, 1.8, 1.5]),
          eye(20, 7, 9, '#b4520f'),
        ],
      },
    ],
  },
};
