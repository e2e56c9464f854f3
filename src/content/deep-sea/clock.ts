import { eye, INK, posed, type Part } from '../art.js';
import type { DrawnSpecies } from '../species.js';
import { GOLD, SHINE, smile } from './parts.js';

/** The bells and their hammer, shaking by this many degrees. */
const ringer = (degrees: number): Part => ({
  parts: [
    { path: 'M0 -26 L0 -40 M-4 -41 L4 -41', tube: 4, fill: '#e8f0fa', swing: [0, -20, degrees * 2] },
    ...[1, -1].map((side): Part => ({
      path: 'M0 12 L0 -17',
      tube: 5,
      fill: '#ffd84d',
      swing: [0, 14, degrees, side / 4],
      place: [side * 27, -32, side * 36],
      parts: [
        { path: 'M-19 4 C-19 -20 19 -20 19 4 Q0 7 -19 4 Z', fill: GOLD, marks: [['M-11 -3 Q-9 -8 -3 -9', '#fff', 3]] },
      ],
    })),
  ],
});

const RINGING: Part = {
  path: 'M48 -18 L57 -16 M51 -33 L60 -37 M43 -48 L49 -56 M-48 -18 L-57 -16 M-51 -33 L-60 -37 M-43 -48 L-49 -56',
  tube: 3.5,
  fill: '#fffbd0',
  bare: true,
  pulse: [0, -20, 0.06, 0.06],
};

export const clock: DrawnSpecies = {
  id: 'clock',
  name: 'Clock',
  names: { es: 'Reloj', pt: 'Relógio', fr: 'Réveil', de: 'Wecker', ja: '目覚まし時計' },
  points: 50,
  seconds: 10,
  rarity: 'uncommon',
  strength: 0,
  escapeRate: 0,
  lanes: ['middle', 'deep'],
  speed: [90, 115],
  cooldown: 40,
  spawnWeight: 10,
  cap: 1,
  size: [68, 78],
  art: {
    width: 94,
    mouth: [0, -43],
    cycleSeconds: 0.7,
    parts: [
      {
        swing: [0, 8, 4],
        parts: [
          // Feet
          { path: 'M18 34 L28 49', tube: 8, fill: GOLD, swing: [18, 34, 14] },
          { path: 'M-18 34 L-28 49', tube: 8, fill: GOLD, swing: [-18, 34, 14] },
          posed(ringer(4), { parts: [ringer(11), RINGING] }),
          { path: 'O0 9 41 40', fill: '#ff6a55 #f02f38 #b8173a', marks: [['M-34 -3 Q-28 -20 -12 -25', SHINE, 3]] },
          {
            path: 'O0 9 31',
            fill: '#f0d9b0',
            marks: [
              ['O2 12 30', '#fff #fff6dc'],
              ['O-21 23 5 3.5 O21 23 5 3.5', '#ffb3a8'],
              ['M0 -21 L0 -16 M-30 9 L-25 9 M30 9 L25 9 M0 39 L0 36', INK, 2.6],
              ['O-25 -5 1.3 O25 -5 1.3  O-14 33 1.3 O14 33 1.3', INK],
              ['M-10 -6 L0 5 L16 -12', INK, 4.2],
              ['O0 5 3.6', '#f02f38'],
            ],
          },
          eye(-13, 15, 7, '#1788c9'),
          eye(13, 15, 7, '#1788c9'),
          smile(0, 27, 0, 0.7),
        ],
      },
    ],
  },
};
