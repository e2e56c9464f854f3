import { eye, type Part } from '../../art.js';
import type { DrawnSpecies } from '../../species.js';

const SHELL = '#e0241b #ff5a26 #ff9a3d';
const GOLD = '#fff3a0 #ffb81f';

/** The legs, claw and eye stalk of one side. The sides step in turn. */
const flank = (side: number): Part => ({
  place: [0, 5, 0, side],
  parts: [
    ...[0, 1, 2].map((leg): Part => ({
      path: 'M0 -4 L19 -9 Q33 0 28 20 Q22 8 16 3 L0 5 Z',
      fill: '#f5501e #ffc04d',
      swing: [0, 0, 9, leg / 3 + side / 4],
      place: [29 - leg * 7, 15 + leg * 4, leg * 13 - 4, 1 - leg / 7],
    })),
    {
      path: 'M24 10 Q42 8 43 -6',
      tube: 6,
      fill: '#f04a20',
      swing: [24, 10, 4, side / 4],
      place: [1, -1, 1, 1, 1.1],
      parts: [
        { path: 'M40 -14 C26 -16 25 -30 33 -37 Q33 -27 42 -24 Z', fill: '#ffd37a #ff6a26', swing: [39, -18, 14] },
        {
          path: 'M43 -2 C32 -3 31 -16 37 -21 L44 -23 L42 -27 L45 -30 L41 -39 C64 -36 66 -4 43 -2 Z',
          fill: '#ffb64a #ff4f24 #d9201b',
          marks: [
            ['M50 -30 Q55 -25 55 -18', '#fffb', 3],
            ['O42 -11 1.7 O48 -9 1.7 O47 -15 1.7', '#ffd37a'],
          ],
        },
      ],
    },
    { path: 'M9 4 L12 -20', tube: 4.5, fill: '#ff9a3d' },
  ],
});

export const crab: DrawnSpecies = {
  id: 'crab',
  name: 'Crab',
  names: { es: 'Cangrejo', pt: 'Caranguejo', fr: 'Crabe', de: 'Krabbe', ja: 'カニ' },
  icon: '🦀',
  points: 1000,
  rarity: 'uncommon',
  strength: 45,
  escapeRate: 2,
  lanes: ['bottom'],
  speed: [230, 270],
  cooldown: 30,
  spawnWeight: 1.5,
  cap: 1,
  size: [88, 66],
  walks: true,
  art: {
    width: 126,
    mouth: [0, -40],
    cycleSeconds: 0.45,
    parts: [
      flank(1),
      flank(-1),
      // Glints
      ...[1, -1].map((side): Part => ({
        path: 'M0 -7 Q1 -1 6 0 Q1 1 0 7 Q-1 1 -6 0 Q-1 -1 0 -7 Z',
        fill: '#fffbd0',
        bare: true,
        pulse: [0, 0, side / 3, side / 3],
        place: [side * 24, -41],
      })),
      {
        pulse: [0, 60, 0, 0.02],
        place: [0, 9],
        parts: [
          {
            path: 'M0 -6 Q16 -6 24 -2 L31 -3 L31 3 L37 7 C32 24 16 30 0 30 S-32 24 -37 7 L-31 3 L-31 -3 L-24 -2 Q-16 -6 0 -6 Z',
            fill: SHELL,
            marks: [
              ['M-36 12 Q0 30 36 12 L30 34 L-30 34', GOLD],
              ['M-25 5 Q-20 0 -12 0', '#fffb', 3],
              ['M-16 22 L-13 30 M0 23 L0 30 M16 22 L13 30', '#e08412', 1.6],
              ['O20 4 2 O26 8 1.6 O19 10 1.4', '#ffd37a'],
            ],
          },
          // A crown for the jackpot
          {
            path: 'M-8 0 L-11 -14 L-5 -9 L0 -18 L5 -9 L11 -14 L8 0 Z',
            fill: GOLD,
            marks: [['O0 -5 2.2', '#12b5c9']],
            place: [0, -35, 0, 1.25, 1.1],
            swing: [0, 0, 6],
          },
          eye(-11, -25, 9.5, '#1788c9'),
          eye(11, -25, 9.5, '#1788c9'),
          {
            path: 'M-10 7 Q0 10 10 7 C8 21 -8 21 -10 7 Z',
            fill: '#7d1230',
            marks: [['O0 17 5 3', '#ff8c96']],
            poses: ['swim'],
          },
          { path: 'O0 12 5 7', fill: '#7d1230', poses: ['hooked'] },
        ],
      },
    ],
  },
};
