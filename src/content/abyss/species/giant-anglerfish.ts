import { INK, posed, type Mark, type Part } from '../../art.js';
import { SHINE, THROAT, TONGUE } from '../../reef/species/fish-parts.js';
import { ROLES } from '../../roles.js';
import type { DrawnSpecies } from '../../species.js';
import { light } from './parts.js';

const GOLD = '#fff3a0 #ffc21f #f09a12';
const IVORY = '#fff #ffe8b0';
const LIP = '#8ce8c0 #48b8a8';
const FROST = '#fff #c8fff0';
const EMBER = '#ffa81c18';

/** A ragged fan of a fin with golden rays. */
const fin = (...place: NonNullable<Part['place']>): Part => ({
  path: 'M0 -12 Q-14 -34 -38 -40 Q-32 -24 -48 -20 Q-36 -8 -52 0 Q-36 8 -48 20 Q-32 24 -38 40 Q-14 34 0 12',
  fill: '#ff9a48 #f04858 #b02878',
  marks: [['M0 -6 L-38 -40 M0 -3 L-48 -20 M0 0 L-52 0 M0 3 L-48 20 M0 6 L-38 40', '#ffd070', 2.4]],
  swing: [0, 0, 10, 0.2, 50],
  place,
});

/** The body, with this outline from the corner of the mouth to the belly. */
const trunk = (chin: string): Part => ({
  path: `M-100 -4 C-78 -18 -64 -68 4 -68 C48 -68 78 -48 90 -16 Q36 -14 0 24 ${chin} S-76 44 -100 28 Q-108 12 -100 -4 Z`,
  fill: '#40c8c0 #1c8ca8 #2058a0',
  marks: [
    // Belly, and the lamp's light on its face
    ['M-104 20 Q-20 90 112 36 L112 110 L-60 110 Z', '#a8f8d8 #48b8c0'],
    ...[96, 84, 72, 60, 50, 42].map((radius): Mark => [`O112 -44 ${radius}`, '#ffe06028']),
    // Scales and an old scar
    [
      'M-70 -14 Q-80 -6 -70 0 M-56 -28 Q-66 -20 -56 -14 Q-66 -6 -56 0 M-42 -40 Q-52 -32 -42 -26 Q-52 -18 -42 -12',
      '#0c507866',
      2.6,
    ],
    ['M-22 -46 L-6 -20 M-23 -36 L-13 -42 M-17 -26 L-7 -32', '#c8fff0', 2.6],
    ['M-60 -34 Q-40 -58 -12 -61', SHINE, 3],
    // Age spots
    ['O-34 -44 4 O8 -20 4 O-4 -12 3', '#a8f8d866'],
    ['M-2 6 Q-18 20 -10 38', INK, 2.6],
  ],
});

/** The lower lip with its tusks, one of them gold, and its white beard. */
const jaw = (degrees: number): Part => ({
  place: [0, 24, degrees],
  parts: [
    {
      path: 'M102 -2 C112 34 98 62 70 78 Q78 66 76 58 Q66 70 50 72 Q60 60 60 50 Q52 56 42 56 Q66 36 62 8',
      fill: FROST,
      marks: [['M94 16 Q92 42 76 58 M78 20 Q74 40 60 50', '#48b8a8', 2]],
      swing: [80, 4, 4, 0.3, 60],
    },
    {
      path: 'M14 6 Q20 -2 20 -12 Q30 -2 28 8 Z M38 10 Q44 -4 42 -20 Q56 -6 54 10 Z M86 2 Q96 -14 91 -36 Q110 -20 103 -4 Z',
      fill: IVORY,
    },
    { path: 'M63 8 Q70 -8 66 -28 Q84 -14 80 4 Z', fill: GOLD },
    { path: 'M0 0 Q60 24 104 -6', tube: 11, fill: LIP, marks: [['M62 7 Q82 4 98 -5', SHINE, 2.6]] },
  ],
});

const UPPER_LIP: Part = { path: 'M0 24 Q36 -14 88 -16', tube: 8, fill: LIP };
const BROW: Part = {
  path: 'M58 -40 Q62 -52 44 -55 Q26 -62 6 -60 L14 -54 L0 -50 L12 -47 L4 -40 Q30 -48 58 -40 Z',
  fill: FROST,
};

/** The rod, and the lantern that swings from it. */
const LAMP: Part = {
  path: 'M30 -62 C26 -104 108 -110 124 -88',
  tube: 5,
  fill: '#ffe080 #48c8b8',
  swing: [30, -62, 2, 0.4],
  parts: [
    {
      place: [124, -88],
      swing: [0, 0, 8, 0.2],
      parts: [
        light(0, 32, 17, EMBER),
        {
          path: 'M-14 16 C-24 32 -16 44 -8 48 L8 48 C16 44 24 32 14 16 Z',
          fill: '#fff8c0 #ffd030',
          marks: [
            ['O0 33 12', '#fff8c0'],
            ['M0 21 C12 34 6 42 0 42 S-10 34 0 21', '#fff'],
            ['M-8 16 Q-17 34 -5 48 M8 16 Q17 34 5 48', '#f09a12', 2],
          ],
        },
        { path: 'M-19 18 Q-6 12 -4 2 Q0 -4 4 2 Q6 12 19 18 Z M-11 47 L11 47 L0 57 Z', fill: GOLD },
      ],
    },
  ],
};

export const giantAnglerfish: DrawnSpecies = {
  ...ROLES.legend,
  id: 'giant-anglerfish',
  name: 'The Lamplighter',
  names: {
    es: 'El Farolero',
    pt: 'O Acendedor de Lampiões',
    fr: 'L’Allumeur de réverbères',
    de: 'Der Laternenanzünder',
    ja: '深海の灯守',
  },
  icon: '🏮',
  size: [290, 200],
  glows: true,
  art: {
    width: 290,
    mouth: [92, 16],
    cycleSeconds: 1.8,
    parts: [
      // Tail and fins
      fin(-94, 12),
      fin(-28, -32, 56, 1.25, 1.35),
      fin(-44, 58, -50, 0.7),
      // Throat and upper teeth
      posed(
        { path: 'M0 20 L86 -18 L96 8 L40 40 Z', fill: '#400c30 #7a1538' },
        {
          path: 'M-4 20 L86 -18 Q74 24 98 66 L30 70 Z',
          fill: `#400c30 ${THROAT} #c02860`,
          marks: [['O46 56 30 16', TONGUE]],
        },
      ),
      {
        path: 'M22 4 L33 19 L35 -4 Z M44 -8 Q46 6 56 16 L59 -12 Z M70 -14 Q72 2 82 12 L86 -16 Z',
        fill: IVORY,
        poses: ['hooked'],
      },
      posed(
        { parts: [trunk('Q62 37 102 0 C110 54 66 88 6 84'), UPPER_LIP, jaw(-10)] },
        { parts: [trunk('Q44 72 98 64 C86 102 40 102 0 90'), UPPER_LIP, jaw(26)] },
      ),
      LAMP,
      fin(-28, 34, -20, 0.65, 0.55),
      // The lights along its side
      ...[
        [-90, 10],
        [-76, 11],
        [-61, 10],
        [-46, 6],
        [-31, 0],
      ].map(([x, y], i) => light(x!, y!, 3.5, EMBER, i / 5)),
      // A heavy-lidded eye
      posed(
        {
          path: 'O36 -32 15',
          fill: '#fff8d8',
          marks: [
            ['O40 -30 10', GOLD],
            ['O41 -30 5 7', INK],
            ['O45 -32 2', '#fff'],
            ['M18 -39 L54 -35 L54 -50 L18 -50 Z', '#1c8ca8'],
            ['M18 -39 L54 -35', INK, 2.6],
          ],
        },
        {
          path: 'O36 -34 17 18',
          fill: '#fff',
          marks: [
            ['O40 -33 9', GOLD],
            ['O40 -33 4', INK],
          ],
        },
      ),
      // The brow flies up
      posed(BROW, { ...BROW, place: [6, -2, -14] }),
    ],
  },
};
