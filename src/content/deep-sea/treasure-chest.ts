import { eye, INK, posed, type Part } from '../art.js';
import type { DrawnSpecies } from '../species.js';
import { glint, GOLD, type Place } from './parts.js';

const WOOD = '#de8636 #a04a20';
const SEAM = '#5c2616';

const coin = (...place: Place): Part => ({
  path: 'O0 0 7',
  fill: GOLD,
  marks: [
    ['O0 0 3.8', '#e08a0c', 1.4],
    ['O-2 -3 1.8', '#fff'],
  ],
  pulse: [0, -20, -0.08, 0.12, place[0] / 30],
  place,
});

/** The lid on its hinge, open by this many degrees. */
const lid = (degrees: number): Part => ({
  place: [-46, -5, -degrees],
  swing: [0, 0, 3],
  parts: [
    { path: 'M2 -2 L80 -2 Q78 20 68 44 L2 10 Z', fill: '#2e1230 #6a2a20' },
    {
      path: 'M0 0 C-2 -20 6 -28 18 -28 L66 -28 C78 -28 86 -20 84 0 Z',
      fill: WOOD,
      marks: [
        ['M0 -17 L84 -17', SEAM, 1.6],
        ['M30 -23 L52 -23', '#fff8', 2.6],
        ['M18 0 Q15 -20 22 -30 M66 0 Q69 -20 62 -30', INK, 12],
        ['M18 0 Q15 -20 22 -30 M66 0 Q69 -20 62 -30', GOLD, 8],
      ],
    },
    { path: 'M-2 -7 L86 -7 L86 1 L-2 1 Z', fill: GOLD },
  ],
});

export const treasureChest: DrawnSpecies = {
  id: 'treasure-chest',
  name: 'Treasure Chest',
  names: { es: 'Cofre del tesoro', pt: 'Baú do tesouro', fr: 'Coffre au trésor', de: 'Schatztruhe', ja: '宝箱' },
  points: 800,
  rarity: 'legendary',
  strength: 56,
  escapeRate: 2,
  lanes: ['bottom'],
  speed: [140, 170],
  cooldown: 150,
  spawnWeight: 0.65,
  cap: 1,
  size: [98, 92],
  walks: true,
  art: {
    width: 116,
    mouth: [0, -54],
    cycleSeconds: 0.6,
    parts: [
      // Legs of the hermit who lives in it
      ...[-36, -18, 10, 28].map((x, leg): Part => ({
        path: 'M-6 0 L6 0 Q16 8 8 19 Q4 11 -6 8 Z',
        fill: '#f5501e #ffc04d',
        swing: [0, 0, 18, leg / 2],
        place: [x, 36, 0, Math.sign(x)],
      })),
      {
        swing: [0, 36, 2],
        parts: [
          posed(lid(17), lid(30)),
          eye(6, -14, 7.5, '#13a39b'),
          eye(22, -16, 7.5, '#13a39b'),
          {
            path: 'M-42 8 Q-42 -4 -32 -3 Q-26 -12 -17 -7 Q-8 -13 -1 -5 Q8 -10 15 -5 Q24 -11 31 -5 Q44 -7 45 8 Z',
            fill: '#fff07a #ffc21f',
            marks: [['O-6 -2 5 2.6 O5 2 5 2.6 O15 -1 5 2.6 O26 1 5 2.6', '#d9820a', 1.4]],
          },
          coin(-33, -1, 0, 0.9),
          // A ruby
          {
            path: 'M-26 -4 L-22 -10 L-12 -10 L-8 -4 L-17 7 Z',
            fill: '#ff6a8a #e0143c',
            marks: [['M-21 -5 L-18 -7', '#fff', 2]],
          },
          {
            path: 'M-46 8 L38 8 L35 38 Q35 41 31 41 L-39 41 Q-43 41 -43 38 Z',
            fill: WOOD,
            marks: [
              ['M-46 23 L38 23 M-46 32 L38 32', SEAM, 1.6],
              ['M-30 8 L-29 42 M22 8 L21 42', INK, 12],
              ['M-30 8 L-29 42 M22 8 L21 42', GOLD, 8],
              ['O-30 22 1.4 O-29 34 1.4 O22 22 1.4 O21 34 1.4', SEAM],
            ],
          },
          { path: 'M-48 5 L40 5 L40 13 L-48 13 Z', fill: GOLD },
          {
            path: 'M-14 8 L6 8 L6 23 Q4 30 -4 33 Q-12 30 -14 23 Z',
            fill: GOLD,
            marks: [['O-4 17 3.2 M-5 18 L-3 18 L-1 26 L-7 26 Z', INK]],
          },
          coin(38, 2, 20),
          coin(47, 12, -20),
          coin(50, 31, 30, 0.9),
          { parts: [coin(44, -22, 30), coin(56, -8, -30), coin(-55, 20, 20)], poses: ['hooked'] },
        ],
      },
      glint(50, -38, 0),
      glint(-44, -44, 0.5),
    ],
  },
};
