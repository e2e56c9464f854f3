import { INK } from '../../art.js';
import { glare, SHINE, sickleFin } from '../../reef/species/fish-parts.js';
import { jawed, scales } from './parts.js';
import { ROLES } from '../../roles.js';
import type { DrawnSpecies } from '../../species.js';

const FIN = '#ff6a4a #b81c34';
const GREEN = '#3f9a3a #b0dc58';

export const salmon: DrawnSpecies = {
  ...ROLES.large,
  id: 'salmon',
  name: 'Salmon',
  names: { es: 'Salmón', pt: 'Salmão', fr: 'Saumon', de: 'Lachs', ja: 'ベニザケ' },
  icon: '🐟',
  size: [152, 70],
  habit: 'dart',
  art: {
    width: 200,
    mouth: [88, 10],
    cycleSeconds: 0.65,
    parts: [
      {
        swing: [50, 0, 5, 0, 140],
        parts: [
          // Tail
          {
            path: 'M-66 -6 Q-80 -22 -100 -28 Q-96 -10 -91 2 Q-96 14 -100 31 Q-80 26 -66 10 Z',
            fill: GREEN,
            marks: [['M-76 -4 L-92 -18 M-76 2 L-88 2 M-76 8 L-92 21', '#2a6a30', 1.8]],
            swing: [-66, 2, 7, -0.3],
          },
          // Dorsal fin, and the little fat fin behind it
          {
            path: 'M10 -34 Q0 -47 -14 -49 Q-16 -38 -28 -24 Z M-42 -16 Q-52 -29 -58 -22 L-56 -10 Z',
            fill: FIN,
            marks: [['M-4 -34 L-10 -43 M-14 -30 L-16 -36', '#8f1230', 1.8]],
          },
          sickleFin([-36, 20, 5, 0.85, 0.55], FIN),
          sickleFin([0, 29, 0, 0.7, 0.45], FIN),
          // A humped red body, a green head and hooked jaws
          jawed(
            {
              trunk: 'M52 28 C10 40 -36 28 -70 10 Q-74 2 -70 -6 C-40 -14 -18 -40 16 -40 C36 -40 46 -28 60 -21',
              shut: [
                'C74 -14 94 -14 100 0 Q103 12 96 15 L93 10 Q94 18 88 21 Q74 28 52 28',
                'M94 11 Q90 4 80 9 Q68 16 59 10 M57 13 L61 7',
              ],
              open: [
                'C74 -20 90 -24 99 -14 Q104 -6 98 0 L93 -6 Q76 0 62 12 Q74 26 86 29 L91 23 Q96 32 88 37 Q70 38 52 28',
                'M94 -8 Q84 12 88 32 L56 20 L58 0 Z',
                'O76 25 13 7',
              ],
            },
            '#c8142e #ff3b30 #ff7a55',
            [
              ['M-70 6 Q0 36 56 18 L50 40 L-40 36 Z', '#a0103a55'],
              [scales([-38, -3, 6], [-20, -14, 5], [-32, 8, 4]), '#ffa588', 1.6],
              ['M-18 -24 Q6 -39 28 -32', SHINE, 3],
              ['M56 -28 Q30 0 48 40 L110 40 L110 -28 Z', GREEN],
              ['M42 16 Q56 18 62 12 L74 13 L88 6 L96 14 L100 42 L46 40 Z', '#f2f5cf'],
              ['M53 -22 Q34 2 45 27 M88 -4 L91 -3', INK, 2.2],
            ],
          ),
          sickleFin([30, 16, 5, 0.8, 0.6], GREEN),
          glare(64, -5, 9.5, '#ffc21f', 6),
        ],
      },
    ],
  },
};
