import { INK, posed } from '../../art.js';
import { gills, glare, SHINE, sickleFin, THROAT, TONGUE } from './fish-parts.js';
import type { DrawnSpecies } from '../../species.js';

const SKIN = '#c4daf0 #8aa6cc';
const SHADE = '#3a508a40';

export const shark: DrawnSpecies = {
  id: 'shark',
  name: 'Shark',
  names: { es: 'Tiburón', pt: 'Tubarão', fr: 'Requin', de: 'Hai', ja: 'サメ' },
  icon: '🦈',
  points: 500,
  rarity: 'epic',
  strength: 38,
  escapeRate: 2,
  lanes: ['bottom'],
  speed: [290, 320],
  cooldown: 30,
  spawnWeight: 4,
  cap: 1,
  size: [212, 92],
  art: {
    width: 240,
    mouth: [100, 14],
    cycleSeconds: 0.95,
    parts: [
      {
        swing: [50, 4, 6.5, 0, 160],
        parts: [
          {
            path: 'M34 -22 C26 -40 10 -52 -10 -54 Q-2 -38 -14 -18 Z',
            fill: SKIN,
            marks: [['M-10 -54 Q6 -38 0 -18 L-20 -18 Z', SHADE]],
          },
          sickleFin([-50, -7, 0, 0.6, -0.42], SKIN),
          sickleFin([-38, 20, 5, 0.7, 0.5], SKIN),
          sickleFin([48, 29, -15, 0.9, 0.6], '#6f8fc2'),
          {
            path: 'M-78 -2 C-52 -8 -20 -30 30 -30 C70 -30 102 -22 119 -8 Q122 -2 114 8 C102 30 72 39 36 38 C-12 37 -50 18 -80 13 Q-92 28 -113 35 Q-110 18 -102 5 Q-114 -16 -119 -43 C-98 -34 -90 -10 -78 -2 Z',
            fill: '#fff',
            marks: [
              ['M-88 9 Q20 42 104 18 L90 44 L-40 40 Z', '#c9dcee'],
              [
                'M-124 44 L-84 44 L-76 13 Q-40 9 -22 14 L-17 10 L-12 15 L-7 11 L-2 16 Q40 16 58 5 Q84 -2 122 -1 L122 -46 L-124 -46 Z',
                '#8aa6cc #b2cce6 #9fbbdd #8aa6cc',
              ],
              [
                'M-78 0 Q-20 -18 30 -23 Q80 -25 120 -7 L100 -34 L-70 -34 Z M-119 -43 Q-104 -14 -95 5 L-113 35 L-130 0 Z',
                SHADE,
              ],
              ['M-6 -16 Q24 -23 54 -20', SHINE, 2.6],
              gills(46, -8),
              ['M105 -8 L109 -6', INK, 2],
              // Scar
              ['M-30 -7 L-16 4 M-28 0 L-23 -6 M-22 4 L-17 -2', '#fff', 1.8],
            ],
          },
          posed(
            {
              path: 'M60 7 Q84 16 111 10 Q102 27 86 28 Q68 26 60 7 Z',
              fill: '#fff',
              marks: [['M63 11 L72 21 L77 14 L84 26 L90 15 L96 24 L101 14 L105 18', INK, 1.8]],
            },
            {
              path: 'M62 10 Q84 4 113 7 Q98 18 100 33 C80 42 62 32 62 10 Z',
              fill: THROAT,
              marks: [
                ['O78 30 14 7', TONGUE],
                [
                  'M64 6 L70 17 L75 9 L81 18 L86 8 L92 17 L97 8 L102 15 L110 4 Z M74 40 L80 29 L85 36 L90 27 L94 34 L99 26 L102 40 Z',
                  '#fff',
                ],
              ],
            },
          ),
          sickleFin([20, 19, 0, 1.2, 1], SKIN),
          glare(80, -8, 9.5, '#f0a818', 2),
        ],
      },
    ],
  },
};
