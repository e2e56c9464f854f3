import { eye, type Part } from '../art.js';
import type { DrawnSpecies } from '../species.js';
import { glint, SHINE, smile, type Place } from './parts.js';

const SHELL = '#c4122f #f5353a #ff8a5c';
const FAR = '#c4122f #f04a44';
const CREAM = '#ffd9a8';

const claw = (fill: string, phase: number, ...place: Place): Part => ({
  path: 'M-20 0 Q-10 10 2 2',
  tube: 7,
  fill,
  swing: [-20, 0, 5, phase],
  place,
  parts: [
    { path: 'M14 3 L42 5 C36 18 16 18 10 10 Z', fill, marks: [['O41 6 7', CREAM]], swing: [14, 6, 11, phase] },
    {
      path: 'M-2 0 C-2 -22 36 -24 46 -2 L38 -4 L35 -1 L31 -4 L27 0 L22 -2 C22 16 -2 16 -2 0 Z',
      fill,
      marks: [
        ['O46 -3 7', CREAM],
        ['M6 -7 Q13 -13 24 -12', SHINE, 3],
        ['O8 3 1.6 O14 0 1.6 O14 6 1.4', CREAM],
      ],
    },
  ],
});

/** The tail from this plate on, each plate carrying the next so that the whole curls. */
const tail = (plate: number): Part => ({
  place: [-10, 0, -9, 0.94],
  swing: [0, 0, 3, -plate / 8],
  parts:
    plate < 4
      ? [
          tail(plate + 1),
          {
            path: 'M6 -15 Q-4 -19 -12 -14 Q-17 2 -9 17 Q0 16 6 11 Z',
            fill: SHELL,
            marks: [['M-9 -9 L-3 -11', SHINE, 2.6]],
          },
        ]
      : [58, -50, 4].map((degrees): Part => ({
          path: 'M4 -4 C-10 -14 -30 -14 -29 0 C-30 14 -10 14 4 4 Z',
          fill: '#f5353a',
          marks: [['M-26 -12 Q-31 0 -26 12', CREAM, 9]],
          place: [0, 0, degrees, 1.15],
        })),
});

export const lobster: DrawnSpecies = {
  id: 'lobster',
  name: 'Lobster',
  names: { es: 'Langosta', pt: 'Lagosta', fr: 'Homard', de: 'Hummer', ja: 'ロブスター' },
  points: 600,
  rarity: 'epic',
  strength: 53,
  escapeRate: 2,
  lanes: ['bottom'],
  speed: [170, 210],
  cooldown: 150,
  spawnWeight: 0.75,
  cap: 1,
  size: [136, 74],
  walks: true,
  art: {
    width: 164,
    mouth: [34, -4],
    cycleSeconds: 0.55,
    parts: [
      // Antennae
      ...['M16 -14 C8 -46 -30 -46 -58 -32', 'M12 -12 C-4 -34 -26 -30 -42 -20'].map((path, i): Part => ({
        path,
        tube: 2,
        fill: '#ffb066',
        swing: [14, -12, 5, i / 3, 60],
      })),
      claw(FAR, 0.5, 45, -12, -32, 0.92),
      ...[0, 1, 2, 3].map((leg): Part => ({
        path: 'M-3 0 L4 0 L1 11 Q2 18 5 24 Q-6 20 -7 11 Z',
        fill: '#e02a35 #ffb066',
        swing: [0, 0, 16, leg * 0.4],
        place: [leg * 11 - 20, 20],
      })),
      { ...tail(0), place: [-21, 7, -2] },
      {
        path: 'M-24 -9 C-10 -18 18 -18 40 -8 L33 -2 C32 18 14 26 -6 26 Q-18 26 -24 22 Q-30 6 -24 -9 Z',
        fill: SHELL,
        marks: [
          ['M-26 18 Q8 26 32 6 L30 30 L-26 30 Z', CREAM],
          ['M-19 -5 Q-12 -9 -4 -9', SHINE, 3],
          ['O-16 5 1.8 O-9 2 1.5 O-10 10 1.5', CREAM],
        ],
      },
      claw(SHELL, 0, 37, 24, -6, 1),
      eye(24, -19, 8, '#13a39b'),
      eye(9, -16, 9.5, '#13a39b'),
      smile(17, 4, -10, 0.85),
      glint(76, -3, 0),
      glint(-64, -14, 0.5),
    ],
  },
};
