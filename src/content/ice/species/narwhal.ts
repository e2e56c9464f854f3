import { eye, posed, type Part } from '../../art.js';
import { glint, GOLD, type Place } from '../../deep-sea/parts.js';
import { glare } from '../../reef/species/fish-parts.js';
import { jawed } from './parts.js';
import { ROLES } from '../../roles.js';
import type { DrawnSpecies } from '../../species.js';

const SKIN = '#8f9fd8 #dfe8ff #fff';
const DAPPLE = '#4d549c';
const ICE = '#fff #8fe9ff';

const flipper = (x: number, y: number, fill: string, phase: number): Part => ({
  path: 'M14 -2 C14 22 -10 42 -42 36 Q-46 32 -38 28 Q-18 18 -16 -2',
  fill,
  marks: [['M-22 11 Q-6 22 12 15', GOLD, 5]],
  swing: [0, 0, 10, phase],
  place: [x, y],
});

/** A bushy brow, white with age. */
const brow = (y: number, degrees: number): Part => ({
  path: 'M21 1 C22 -12 0 -14 -12 -10 Q-22 -8 -32 -14 Q-30 -6 -24 -4 L-32 0 Q-20 5 -8 1 Q8 0 21 1 Z',
  fill: '#fff',
  place: [88, y, degrees],
});

/** A frosty beard. */
const beard = (...place: Place): Part => ({
  path: 'M14 -7 Q22 8 10 24 L7 15 Q2 30 -12 37 L-9 22 Q-18 32 -31 32 L-24 20 Q-32 24 -42 20 Q-32 14 -28 6 Q-20 0 -12 4 Q-6 -4 2 0 Q6 -8 14 -7 Z',
  fill: ICE,
  marks: [['M8 5 L7 15 M-4 9 L-9 22 M-17 11 L-24 20', '#5cc4ee', 2]],
  swing: [0, 0, 3, 0.2],
  place,
});

export const narwhal: DrawnSpecies = {
  ...ROLES.legend,
  id: 'narwhal',
  name: 'Frosthorn',
  names: { es: 'Cuernoescarcha', pt: 'Chifre-de-Gelo', fr: 'Corne-de-Givre', de: 'Frosthorn', ja: 'フロストホーン' },
  icon: '🐳',
  size: [370, 140],
  art: {
    width: 370,
    mouth: [116, 20],
    cycleSeconds: 1.8,
    parts: [
      {
        swing: [60, 0, 5, 0, 240],
        parts: [
          flipper(54, 42, '#6f7cc0', 0.45),
          // Ice that has grown along the back
          {
            path: 'M-84 -20 L-86 -38 L-70 -34 L-68 -52 L-50 -44 L-42 -64 L-26 -52 L-14 -73 L2 -56 L16 -71 L30 -50 Z',
            fill: ICE,
            marks: [['M-68 -52 L-60 -30 M-42 -64 L-36 -40 M-14 -73 L-12 -46 M16 -71 L14 -46', '#5cc4ee', 2]],
          },
          // The spiral tusk
          {
            place: [121, -10, -22],
            parts: [
              {
                path: 'M0 -10 L112 -1 Q115 0 112 1 L0 10 Z',
                fill: '#fff #fff6d6 #f0d494',
                marks: [
                  [[20, 34, 48, 62, 75, 87].map((x) => `M${x} 9 Q${x + 8} 4 ${x + 8} -9`).join(' '), '#d99a1c', 2.6],
                ],
              },
              { path: 'M0 -12 L14 -11 Q18 0 14 11 L0 12 Z', fill: GOLD },
            ],
          },
          jawed(
            {
              trunk:
                'M60 58 C-30 70 -104 44 -138 8 C-150 32 -180 38 -202 22 C-184 18 -186 -8 -164 -14 C-178 -28 -162 -48 -172 -64 C-142 -58 -128 -38 -130 -16 C-104 -6 -80 -37 -20 -50 C20 -59 60 -60 86 -54 C120 -46 133 -20 129 2',
              shut: ['Q136 12 127 20 C124 42 96 54 60 58', 'M128 19 Q100 34 76 18 M72 23 Q73 16 80 13'],
              open: [
                'Q132 10 122 10 Q96 8 76 20 Q88 48 120 52 Q118 66 96 66 Q76 64 60 58',
                'M122 6 Q110 30 117 55 L70 50 L70 10 Z',
                'O98 47 20 11',
              ],
            },
            SKIN,
            [
              [
                'M-210 40 L-146 30 Q-144 -6 -120 4 Q-90 12 -60 -4 Q10 -42 96 -40 L130 -24 L120 -70 L-200 -70 Z',
                '#5a58b8 #98a4e4 #c4d0f5',
              ],
              // Gilded flukes
              ['M-202 22 C-184 18 -186 -8 -164 -14 C-178 -28 -162 -48 -172 -64', GOLD, 11],
              ['M-142 -2 Q-40 66 122 34 L120 76 L-120 70 Z', '#9fb4e866'],
              // Dapples
              [
                'O-150 -36 4 O-144 -22 2 O-164 14 4 O-108 0 4 3 O-90 -8 5 4 O-84 10 4 3 O-68 -20 6 4 O-62 -2 5 4 O-44 -16 7 5 O-40 -34 5 3 O-20 -28 7 5 O-4 -42 5 3 O6 -26 5 4 O26 -36 6 4 O-60 18 3 O-40 6 4 3 O-22 -8 4 3 O38 -22 3',
                DAPPLE,
              ],
              ['M92 -45 Q110 -38 117 -24', '#fff', 4],
              // An old scar, and wrinkles
              ['M2 -8 L24 12 M5 3 L13 -4 M13 10 L21 3', '#8f9fd8', 2.6],
              ['M76 7 Q86 12 96 7 M70 -4 L63 -2 M71 1 L66 6 M54 -8 Q46 10 54 28', '#7f8cc8', 2],
            ],
          ),
          flipper(22, 32, '#eef3ff #b4c0f0 #7f8cd0', 0.3),
          posed(
            { parts: [glare(88, -8, 13, '#ffc21f', 6), brow(-16, 6)] },
            { parts: [eye(88, -10, 13), brow(-31, -14)] },
          ),
          posed(beard(108, 40, 0), beard(100, 60, 10)),
          // Crown
          {
            path: 'M-19 2 L-25 -20 L-11 -11 L0 -27 L11 -11 L25 -20 L19 2 Q0 -2 -19 2 Z',
            fill: GOLD,
            marks: [['M0 -15 L4 -9 L0 -3 L-4 -9 Z', '#2fc8ff']],
            place: [70, -55, 5],
          },
          glint(200, -54, 0),
          glint(104, -68, 0.4),
          glint(-104, -44, 0.7),
        ],
      },
    ],
  },
};
