import { INK, type Part } from '../../art.js';
import { glare, SHINE, sickleFin } from '../../reef/species/fish-parts.js';
import { jawed } from './parts.js';
import { ROLES } from '../../roles.js';
import type { DrawnSpecies } from '../../species.js';

const FIN = '#e0b884 #9a6c48';
const BONE = '#fffbe8 #ecd3a0';

/** One of the bony plates along the back. */
const scute = (x: number, y: number, size: number): Part => ({
  path: 'M9 3 Q4 -7 -7 -11 Q-6 -4 -9 5 Z',
  fill: BONE,
  place: [x, y, x / 8 - 4, size],
});

/** A diamond plate on the flank. */
const plate = (x: number): string => `M${x - 6} 2 L${x + 1} -4 L${x + 6} 2 L${x - 1} 8 Z`;
const PLATES = [-66, -52, -38, -24, -10, 4, 18, 32].map(plate).join(' ');

const barbel = (x: number): Part => ({
  path: 'M0 0 Q3 8 -1 13 T-4 21',
  tube: 2,
  fill: '#fff3d6',
  swing: [0, 0, 16, x / 30, 20],
  place: [x, (130 - x) / 5],
});

export const sturgeon: DrawnSpecies = {
  ...ROLES.giant,
  id: 'sturgeon',
  name: 'Sturgeon',
  names: { es: 'Esturión', pt: 'Esturjão', fr: 'Esturgeon', de: 'Stör', ja: 'チョウザメ' },
  icon: '🦈',
  size: [236, 82],
  habit: 'hunt',
  art: {
    width: 240,
    mouth: [84, 16],
    cycleSeconds: 1.1,
    parts: [
      {
        swing: [50, 0, 5, 0, 160],
        parts: [
          // A tail with a long upper lobe, and fins set far back
          {
            path: 'M-78 -4 Q-98 -16 -121 -38 Q-116 -14 -103 5 Q-108 14 -109 26 Q-92 22 -78 9 Z',
            fill: FIN,
            marks: [['M-82 1 Q-102 -12 -116 -31', '#fff3d6', 2]],
            swing: [-78, 2, 5, -0.3],
          },
          sickleFin([-56, -8, -6, 0.8, -0.6], FIN),
          sickleFin([-54, 13, 5, 0.65, 0.45], FIN),
          sickleFin([-20, 20, 0, 0.7, 0.45], FIN),
          scute(-34, -17, 0.9),
          scute(-17, -21, 1),
          scute(2, -24, 1.15),
          scute(22, -26, 1.2),
          scute(43, -26, 1.15),
          ...[112, 104, 96].map(barbel),
          jawed(
            {
              trunk:
                'M56 24 C10 30 -40 20 -82 8 Q-88 2 -82 -4 C-40 -14 0 -28 42 -26 C72 -25 84 -10 104 -9 Q114 -9 120 -14 Q124 -2 106 6',
              shut: ['Q96 11 88 13 Q84 23 56 24', 'M88 13 Q76 17 66 10'],
              open: [
                'Q84 6 66 10 Q72 28 90 33 Q86 41 74 38 Q62 34 56 24',
                'M96 4 Q86 18 88 35 L60 28 L62 4 Z',
                'O77 29 11 7',
              ],
            },
            '#8a6246 #d0a878 #ecd0a0',
            [
              ['M-84 6 Q0 14 54 11 Q92 6 124 -9 L110 44 L-84 30 Z', '#fff8e6 #fff3d6 #d9c4a5'],
              [PLATES, '#5c4238', 3],
              [PLATES, BONE],
              ['M-20 -14 Q12 -22 44 -20 M90 -8 Q98 -5 106 -5', SHINE, 2.4],
              ['M54 -16 Q42 0 52 18', INK, 2.2],
            ],
          ),
          sickleFin([38, 17, 0, 1, 0.75], FIN),
          glare(70, -7, 9.5, '#f0a818', 4),
        ],
      },
    ],
  },
};
