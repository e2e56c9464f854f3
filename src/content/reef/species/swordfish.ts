import { INK, posed, type Mark } from '../../art.js';
import { glare, SHINE, sickleFin, THROAT, TONGUE } from './fish-parts.js';
import type { DrawnSpecies } from '../../species.js';

const FIN = '#ff9ae8 #b04cf0';
// The outline either side of the jaw, which drops when hooked.
const BACK = 'M-91 -1 C-60 -8 -24 -22 14 -22 C42 -22 54 -10 70 -5 L122 0 L70 7 ';
const BELLY = ' C6 32 -50 20 -91 8 Q-101 3 -91 -1 Z';
const MARKS: Mark[] = [
  ['M-98 4 Q-20 14 36 7 L70 3 L70 -24 L-98 -24 Z', '#7a3ce8 #b06cff #e0a6ff'],
  ['M-54 -5 L-57 3 M-40 -8 L-43 4 M-26 -10 L-29 5 M-12 -11 L-15 5 M2 -11 L-1 4', '#8ff0ff', 2.6],
  ['M-96 6 Q0 28 70 13 L72 32 L-60 30 Z', '#d6c8f7'],
  ['M70 -8 Q60 0 70 7 L124 7 L124 -8 Z', '#fff #fff #b9c8ff'],
  ['M-16 -16 Q6 -20 26 -17', SHINE, 2.5],
  ['M27 -9 Q18 5 28 19', INK, 2.2],
];

export const swordfish: DrawnSpecies = {
  id: 'swordfish',
  name: 'Swordfish',
  names: { es: 'Pez espada', pt: 'Espadarte', fr: 'Espadon', de: 'Schwertfisch', ja: 'メカジキ' },
  icon: '🐟',
  points: 150,
  rarity: 'rare',
  strength: 25,
  escapeRate: 2,
  lanes: ['deep', 'bottom'],
  speed: [270, 310],
  cooldown: 4,
  spawnWeight: 4,
  cap: 2,
  size: [190, 68],
  art: {
    width: 240,
    mouth: [66, 10],
    cycleSeconds: 0.65,
    parts: [
      {
        swing: [30, 0, 4.5, 0, 140],
        parts: [
          {
            path: 'M-87 3 Q-94 -26 -118 -35 C-103 -10 -103 16 -118 39 Q-94 30 -87 3 Z',
            fill: '#ff8ae6 #b06cff #ff8ae6',
            swing: [-90, 3, 6, -0.3],
            pulse: [-92, 0, 0.12, 0],
          },
          {
            path: 'M34 -12 C30 -34 10 -46 -16 -44 Q-8 -38 -10 -34 Q-16 -30 -28 -30 Q-26 -24 -44 -22 Q-42 -16 -58 -6 Z',
            fill: FIN,
            marks: [['M20 -18 Q14 -32 0 -38 M6 -18 Q2 -26 -6 -30 M-10 -18 L-20 -26', '#fff8', 2]],
            swing: [10, -12, 2, 0.3],
          },
          sickleFin([-46, 14, 0, 0.7, 0.55], FIN),
          {
            path: 'M40 4 L70 4 Q62 12 66 26 L40 22 Z',
            fill: THROAT,
            marks: [['O56 21 9 5', TONGUE]],
            poses: ['hooked'],
          },
          posed(
            {
              path: BACK + 'Q76 10 78 9 Q60 21 40 24' + BELLY,
              fill: '#fff',
              marks: [...MARKS, ['M74 7 Q56 15 43 11 M41 14 L44 9', INK, 2.2]],
            },
            { path: BACK + 'Q48 6 46 13 Q54 23 72 26 Q56 31 40 25' + BELLY, fill: '#fff', marks: MARKS },
          ),
          sickleFin([12, 14, 12, 0.8, 0.8], FIN),
          glare(42, -4, 9, '#14b8d8', 10),
        ],
      },
    ],
  },
};
