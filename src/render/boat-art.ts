import { INK, type Part } from '../content/art.js';

/** The top strake. It is one flat fill under translucent shading, so any colour can stand in for it. */
export const HULL_PAINT = '#e2483d';

/** The rowing boat in field pixels, with the middle of its waterline at 0, 0. It hides the fisher's legs. */
export const HULL: readonly Part[] = [
  // Lantern
  { path: 'M-76 -36 L-78 -74 Q-77 -86 -65 -81', tube: 2, fill: '#b9773c' },
  {
    path: 'M-70 -73 Q-75 -64 -70 -57 L-60 -57 Q-55 -64 -60 -73 Z',
    fill: '#fffbd6 #ffb938',
    marks: [['M-65 -71 Q-58 -60 -65 -60 T-65 -71', '#fff']],
    parts: [{ path: 'M-72 -73 Q-65 -85 -58 -73 Z M-71 -57 L-59 -57 L-59 -54 L-71 -54 Z', fill: '#2f8f9d' }],
  },
  // Planks
  {
    path: 'M-82 -38 Q0 -16 82 -38 C80 -8 66 13 40 14 L-40 14 C-66 13 -80 -8 -82 -38 Z',
    fill: '#f0b46a #d98f48 #9a5529',
    marks: [
      ['M-82 -22 Q0 8 82 -22 M-76 -8 Q0 16 76 -8', '#ffe0a877', 2],
      ['M-82 -31 Q0 -3 82 -31 M-80 -30 Q-72 10 -40 14 L40 14 Q72 10 80 -30', '#5a281a55', 8],
      [
        'M-82 -24 Q0 6 82 -24 M-76 -10 Q0 14 76 -10 M24 -16 L24 -10 M-14 -9 L-14 2 M46 -13 L45 -3 M8 2 L8 14',
        '#6b3519',
        1.4,
      ],
      ['M2 -3 Q14 -5 28 -4 M52 -9 L64 -12 M-36 6 L-18 7', '#8a4a2288', 1],
    ],
  },
  {
    path: 'M-83 -40 Q0 -18 83 -40 L81 -28 Q0 -4 -81 -28 Z',
    fill: HULL_PAINT,
    marks: [
      ['M-83 -37 Q0 -15 83 -37', '#0003', 5],
      ['O-68 -29 1.2 O-18 -21 1.2 O4 -20 1.2 O26 -21 1.2 O48 -24 1.2 O68 -29 1.2', '#fffc'],
    ],
  },
  // Gunwale and stem posts
  { path: 'M-80 -41 C-50 -25 50 -25 80 -41', tube: 3.5, fill: '#fff3d6' },
  ...[1, -1].map((side): Part => ({
    path: 'M76 -48 C76 -56 87 -56 85 -46 C85 -16 74 10 48 14 C68 4 78 -20 76 -48 Z',
    fill: '#c9823f #7a401f',
    marks: [['M80 -49 L80 -36', '#ffe0a899', 1.6]],
    place: [0, 0, 0, side],
  })),
  // Life ring
  {
    path: 'O0 0 9.5',
    tube: 6,
    fill: '#fff #d5deee',
    place: [-44, -14],
    marks: [
      ['M2 -6 L6 -2 L12 -4 Q10 -10 4 -12 Z M-2 6 L-6 2 L-12 4 Q-10 10 -4 12 Z', '#f2622e'],
      ['M2 6 L6 2 L12 4 Q10 10 4 12 Z M-2 -6 L-6 -2 L-12 -4 Q-10 -10 -4 -12 Z', '#f2622e'],
      ['M0 -6 L0 -19', INK, 2],
    ],
  },
];
