import { INK, type Part } from '../../art.js';
import { ROLES } from '../../roles.js';
import type { DrawnSpecies } from '../../species.js';

const ORANGE = '#ffc23c #f5801a';

/** A penguin that rocks on its feet and flaps. */
const penguin = (phase: number, coat: string, ...place: NonNullable<Part['place']>): Part => ({
  place,
  swing: [0, 0, 5, phase],
  parts: [
    { path: 'M8 -30 Q20 -26 23 -15 Q14 -16 8 -22 Z', fill: coat, swing: [9, -28, -16, phase] },
    {
      path: 'M-18 -2 Q-13 -8 -13 -20 C-14 -56 16 -54 13 -30 C19 -14 16 -1 2 -1 Z',
      fill: coat,
      marks: [
        ['O6 -15 10 14 O5 -35 7 7', '#fff'],
        ['O6 -26 7 3', '#ffe27a'],
        ['O3 -37 2 O10 -37 2', INK],
      ],
    },
    // Beak, feet and near flipper
    { path: 'M7 -35 L19 -32 L7 -29 Z M-6 1 Q-3 -6 4 1 Z M6 1 Q10 -6 16 1 Z', fill: ORANGE },
    { path: 'M-4 -28 Q-4 -14 -18 -11 Q-18 -24 -10 -29', fill: coat, swing: [-7, -28, 16, phase] },
  ],
});

export const floe: DrawnSpecies = {
  ...ROLES.tiny,
  id: 'floe',
  name: 'Ice Floe',
  names: { es: 'Témpano', pt: 'Placa de gelo', fr: 'Plaque de glace', de: 'Eisscholle', ja: '流氷' },
  points: -1,
  label: '×',
  strength: 0,
  size: [190, 70],
  art: {
    width: 190,
    mouth: [0, 0],
    cycleSeconds: 1.6,
    parts: [
      {
        swing: [0, 0, 1.2],
        parts: [
          // Under the water
          {
            path: 'M-94 0 L-84 20 L-62 24 L-46 35 L-12 30 L14 37 L44 28 L68 30 L86 17 L95 0',
            fill: '#8fe9ffd9 #4ab4f599',
            marks: [
              ['M-60 0 L-46 35 L-28 0 Z M0 0 L14 37 L44 28 L30 0 Z M70 0 L68 30 L94 14 L94 0 Z', '#2a8fe044'],
              ['M-78 8 L-74 16 M-16 10 L-12 21 M50 9 L52 18', '#fffa', 2.5],
            ],
          },
          // Above it, with a cap of snow
          {
            path: 'M-94 1 L-90 -22 L-72 -31 L-20 -33 L56 -32 L88 -24 L95 1',
            fill: '#fff #dcf3ff',
            marks: [
              [
                'M-66 -20 L-60 2 L-40 2 L-44 -20 Z M4 -20 L0 2 L30 2 L26 -20 Z M68 -20 L70 2 L96 2 L90 -24 Z',
                '#b4dff7',
              ],
              [
                'M-94 -20 Q-80 -12 -66 -16 Q-58 -6 -50 -15 Q-20 -11 6 -15 Q14 -4 22 -15 Q50 -10 66 -16 Q80 -12 94 -22 L90 -36 L-90 -36 Z',
                '#fff',
              ],
              ['O-28 -24 20 3 O26 -23 14 2', '#c4e4f7'],
            ],
          },
          // Foam along the waterline
          {
            path: 'M-97 1 Q-85 -3 -73 1 T-49 1 T-25 1 T-1 1 T23 1 T47 1 T71 1 T97 1',
            tube: 4,
            bare: true,
            fill: '#fff',
            pulse: [0, 1, 0.02, 0.6],
          },
          penguin(0, '#3d4570 #262b50', -28, -25, 0, 1.1),
          penguin(0.4, '#6f7ba0 #4d5780', 28, -24, 0, -0.8),
        ],
      },
    ],
  },
};
