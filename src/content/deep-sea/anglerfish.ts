import { posed, type Part } from '../art.js';
import type { DrawnSpecies } from '../species.js';
import { glint, scowl, THROAT, TONGUE, type Place } from './parts.js';

const FIN = '#5ff0d0 #1fb0b8';

const fin = (...place: Place): Part => ({
  path: 'M0 -6 Q-10 -16 -24 -18 Q-20 -11 -27 -7 Q-21 0 -27 7 Q-20 11 -24 18 Q-10 16 0 6',
  fill: FIN,
  marks: [['M-6 -2 L-23 -6 M-6 2 L-23 6', '#137f96', 1.8]],
  swing: [0, 0, 14, 0.2],
  place,
});

/** The fanged scoop of a lower jaw, dropped by this many degrees. */
const jaw = (degrees: number): Part => ({
  place: [-4, 16, degrees],
  swing: [0, 0, 3],
  parts: [
    { path: 'M10 10 L17 -4 L24 12 L28 12 Q35 2 35 -11 Q43 0 42 10 Q52 -4 50 -21 Q62 -8 55 6 L30 20 Z', fill: '#fff' },
    {
      path: 'M1 -3 C14 12 40 12 56 0 Q63 0 60 9 C52 36 12 38 -4 20 C-12 10 -8 -6 1 -3 Z',
      fill: '#9a58ea #d3a8fc',
      marks: [
        ['M-10 10 Q20 40 62 8 L50 40 L-10 40 Z', '#f3dcff'],
        ['M14 14 Q32 18 50 10', '#fff9', 2.6],
      ],
    },
  ],
});

const LURE: Part = {
  path: 'M6 -28 C8 -56 46 -58 54 -40',
  tube: 3,
  fill: '#c79bff',
  swing: [6, -28, 6, 0.4],
  parts: [
    ...[20, 16, 12].map((radius): Part => ({
      path: `O55 -33 ${radius}`,
      fill: '#fff7b855',
      bare: true,
      pulse: [55, -33, 0.12, 0.12],
    })),
    { path: 'O55 -33 8.5', fill: '#fff #ffe83d', marks: [['O54 -35 4', '#fff']] },
    glint(66, -43, 0),
  ],
};

export const anglerfish: DrawnSpecies = {
  id: 'anglerfish',
  name: 'Anglerfish',
  names: { es: 'Rape abisal', pt: 'Peixe-pescador', fr: 'Baudroie', de: 'Anglerfisch', ja: 'チョウチンアンコウ' },
  points: 400,
  rarity: 'epic',
  strength: 50,
  escapeRate: 2,
  lanes: ['bottom'],
  speed: [170, 210],
  cooldown: 150,
  spawnWeight: 0.95,
  cap: 1,
  size: [118, 90],
  art: {
    width: 140,
    mouth: [40, 2],
    cycleSeconds: 1,
    parts: [
      fin(-44, 8),
      { path: 'M-42 -6 L-48 -24 L-34 -22 L-36 -39 L-22 -32 L-18 -47 L-4 -30 Z', fill: FIN, swing: [-20, -10, 4] },
      fin(-18, 36, -55, 0.6),
      LURE,
      posed(
        { path: 'M-4 0 L42 -6 L48 24 L0 34 Z', fill: THROAT },
        { path: 'M-4 0 L42 -6 Q34 16 44 40 L0 34 Z', fill: THROAT, marks: [['O22 32 16 9', TONGUE]] },
      ),
      { path: 'M15 2 L23 15 L28 -2 L32 -3 L39 9 L42 -6 Z', fill: '#fff' },
      {
        path: 'M-50 2 C-40 -18 -24 -36 4 -36 C24 -36 40 -22 45 -7 Q44 -2 38 -2 Q12 2 -4 14 L8 46 C-22 48 -40 30 -50 14 Q-52 8 -50 2 Z',
        fill: '#6a35c8 #9a58ea #c795fa',
        marks: [
          ['M-50 14 Q-26 36 4 32 L10 50 L-40 50 Z', '#e9c4ff'],
          ['O-38 3 2 O-31 -4 2.4 O-22 -8 2.8 O-12 -8 2.2', '#8dffe6'],
          ['M-24 -20 Q-16 -28 -4 -29', '#fff9', 3.4],
        ],
      },
      posed(jaw(0), jaw(20)),
      fin(-20, 15, -15, 0.68),
      scowl(14, -14, 11, '#ffc21f'),
    ],
  },
};
