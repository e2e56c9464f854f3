import { INK, posed } from '../../art.js';
import { gills, glare, SHINE, sickleFin, THROAT, TONGUE } from './fish-parts.js';
import type { DrawnSpecies } from '../../species.js';

const FIN = '#ffc45c #e58a2e';
const SHADE = '#a8401440';

export const hammerheadShark: DrawnSpecies = {
  id: 'hammerhead-shark',
  name: 'Hammerhead Shark',
  names: { es: 'Tiburón martillo', pt: 'Tubarão-martelo', fr: 'Requin-marteau', de: 'Hammerhai', ja: 'シュモクザメ' },
  icon: '🦈',
  points: 700,
  rarity: 'legendary',
  strength: 43,
  escapeRate: 2,
  lanes: ['bottom'],
  speed: [290, 320],
  cooldown: 30,
  spawnWeight: 2,
  cap: 1,
  size: [228, 100],
  art: {
    width: 240,
    mouth: [82, 13],
    cycleSeconds: 1.05,
    parts: [
      {
        swing: [50, 2, 6.5, 0, 160],
        parts: [
          {
            path: 'M24 -18 C18 -38 2 -52 -20 -54 Q-6 -36 -20 -16 Z',
            fill: FIN,
            marks: [['M-20 -54 Q2 -38 -4 -16 L-26 -16 Z', SHADE]],
          },
          sickleFin([-50, -7, 0, 0.6, -0.42], FIN),
          sickleFin([-38, 18, 5, 0.7, 0.5], FIN),
          sickleFin([36, 25, -15, 0.9, 0.65], '#d9822b'),
          // The hammer is turned to face us, so that both eyes show
          {
            path: 'M-76 -2 C-50 -8 -22 -26 18 -26 C44 -26 60 -16 76 -15 Q88 -16 82 -30 C70 -54 102 -60 108 -40 Q117 -26 116 -12 Q121 -2 119 8 Q123 22 118 36 C118 58 84 56 90 34 Q93 23 80 25 C62 30 46 34 18 33 C-16 32 -50 16 -78 11 Q-90 26 -108 31 Q-106 16 -99 5 Q-106 -12 -116 -27 L-113 -30 Q-118 -36 -120 -46 C-98 -36 -88 -10 -76 -2 Z',
            fill: '#f58f2e #ffc95c #ffd27a #f58f2e',
            marks: [
              ['M-76 10 Q-30 8 0 13 Q26 14 44 4 Q66 -4 90 2 Q97 12 89 26 L40 38 L-70 30 Z', '#fff8e6'],
              ['M-76 8 Q10 34 91 18 L84 36 L-40 40 Z', '#f0d2a8'],
              [
                'M-76 0 Q-20 -17 18 -20 Q50 -18 74 -9 Q98 -8 87 -36 L-70 -34 Z M-120 -46 Q-100 -16 -93 5 L-108 31 L-130 0 Z',
                SHADE,
              ],
              ['O-44 0 2 O-32 -5 2 O-26 3 2 O-18 -8 3 O-10 1 2 O-2 -9 2', '#fff8e6'],
              ['M104 -30 Q116 2 104 34 L126 34 L126 -30 Z', '#e5701a50'],
              ['M100 -20 Q105 -8 105 4', SHINE, 3],
              ['M113 -14 L114 -10 M116 14 L116 18', INK, 2],
              gills(31, -11),
            ],
          },
          posed(
            {
              path: 'M44 2 Q66 12 90 6 Q86 23 69 24 Q50 21 44 2 Z',
              fill: '#fff',
              marks: [['M47 6 L56 17 L61 10 L68 22 L74 11 L80 19 L86 9', INK, 1.7]],
            },
            {
              path: 'M48 22 C48 -10 88 -12 88 14 Q87 24 74 23 Q54 30 48 22 Z',
              fill: THROAT,
              marks: [
                ['O66 25 13 8', TONGUE],
                ['M48 4 L58 12 L61 3 L68 10 L73 2 L78 10 L90 0 L70 -12 Z', '#fff'],
              ],
            },
          ),
          sickleFin([8, 17, 0, 1.15, 1.05], FIN),
          glare(94, -38, 9.5, '#14b8a0', 14),
          glare(104, 36, 9.5, '#14b8a0', 14),
        ],
      },
    ],
  },
};
