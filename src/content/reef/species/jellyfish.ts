import { INK, type Part } from '../../art.js';
import type { DrawnSpecies } from '../../species.js';

const spark = (phase: number, ...place: NonNullable<Part['place']>): Part => ({
  path: 'M2 -19 L-11 3 L-2 3 L-5 20 L11 -5 L2 -5 L9 -19 Z',
  fill: '#fffbc2 #ffd91f',
  pulse: [0, 0, 0.2, 0.2, phase],
  place,
});

/** The right eye, or the left if `side` is -1. */
const glare = (side: number): Part => ({
  place: [4, -28, 0, side],
  parts: [
    { path: 'M5 0 L27 -10 C30 10 8 12 5 0 Z', fill: '#fffbc2', marks: [['O15 -1 4.5', INK]], poses: ['swim'] },
    { path: 'O15 -3 11', fill: '#fff', marks: [['O14 -2 3', INK]], poses: ['hooked'] },
    { path: 'M4 -1 L29 -12', tube: 5, bare: true, poses: ['swim'] },
    { path: 'M4 -12 L24 -21', tube: 5, bare: true, poses: ['hooked'] },
  ],
});

export const jellyfish: DrawnSpecies = {
  id: 'jellyfish',
  name: 'Jellyfish',
  names: { es: 'Medusa', pt: 'Água-viva', fr: 'Méduse', de: 'Qualle', ja: 'クラゲ' },
  icon: '🪼',
  points: -25,
  rarity: 'common',
  strength: 5,
  escapeRate: 1,
  lanes: ['surface', 'upper'],
  speed: [36, 52],
  cooldown: 2,
  spawnWeight: 30,
  cap: 6,
  size: [58, 78],
  art: {
    width: 100,
    mouth: [0, -64],
    cycleSeconds: 1.3,
    parts: [
      {
        path: 'M-30 0 C-40 18 -20 30 -30 46 T-32 64 M30 0 C40 18 20 30 30 46 T32 64',
        tube: 3.5,
        bare: true,
        fill: '#f1dcff #9ff3ff',
        swing: [0, -10, 11, 0.2, 70],
      },
      ...[-27, 6, -10].map((x, i): Part => ({
        path: 'M3 -4 Q-3 10 4 20 T5 42 T12 64 Q22 58 18 48 Q28 38 20 28 Q30 16 22 -4 Z',
        fill: '#b06cff #ffb4ee',
        marks: [['M13 4 Q8 14 13 24 T12 46', '#fff8', 3]],
        swing: [10, -4, 12, i / 3, 60],
        place: [x, 0, 0, 0.8, i > 1 ? 1 : 0.8],
      })),
      {
        pulse: [0, -60, 0.06, -0.06],
        parts: [
          {
            path: 'M-46 -12 C-50 -48 -26 -66 0 -66 S50 -48 46 -12 Q50 4 32 -1 Q22 10 11 1 Q0 11 -11 1 Q-22 10 -32 -1 Q-50 4 -46 -12 Z',
            fill: '#fff4ffe6 #dcbcffcc #c08af7',
            marks: [
              ['O0 -22 35 32', '#9a55f655'],
              ['O32 -44 3 O38 -34 2 O24 -52 2', '#fffa'],
              ['M-48 -8 Q0 12 48 -8', '#f8cfffcc', 9],
              ['M-36 -36 Q-31 -52 -16 -57 M-6 -59 L-4 -59', '#fff', 5],
            ],
          },
          glare(1),
          glare(-1),
          { path: 'M-6 -9 Q4 -19 14 -9', tube: 3.5, bare: true, poses: ['swim'] },
          { path: 'O4 -10 5 6', poses: ['hooked'] },
        ],
      },
      spark(0, -42, 24, -8),
      spark(0.5, 42, 28, 8, -1),
    ],
  },
};
