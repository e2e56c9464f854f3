import { INK } from '../../art.js';
import { body, gasp, glare, SHINE, sickleFin } from './fish-parts.js';
import type { DrawnSpecies } from '../../species.js';

const GOLD = '#ffee5c #ffb814';

export const tuna: DrawnSpecies = {
  id: 'tuna',
  name: 'Tuna',
  names: { es: 'Atún', pt: 'Atum', fr: 'Thon', de: 'Thunfisch', ja: 'マグロ' },
  icon: '🐟',
  points: 250,
  rarity: 'uncommon',
  strength: 29,
  escapeRate: 2,
  lanes: ['deep'],
  speed: [240, 280],
  cooldown: 4,
  spawnWeight: 3,
  cap: 2,
  size: [144, 74],
  art: {
    width: 200,
    mouth: [90, 11],
    cycleSeconds: 0.55,
    parts: [
      {
        swing: [50, 0, 4.5, 0, 140],
        parts: [
          {
            path: 'M-64 0 Q-70 -32 -98 -42 C-82 -14 -82 14 -98 42 Q-70 32 -64 0 Z',
            fill: GOLD,
            marks: [['M-98 -42 C-72 -14 -72 14 -98 42 L-100 0 Z', '#fff6a8']],
            swing: [-66, 0, 5, -0.3],
            pulse: [-68, 0, 0.12, 0],
          },
          // Finlets
          {
            path: 'M-16 -26 L-32 -34 L-30 -24 L-44 -28 L-42 -18 L-55 -22 L-53 -12 L-65 -15 L-62 0 L-65 15 L-53 12 L-55 22 L-42 19 L-44 29 L-30 25 L-32 35 L-16 26 Z',
            fill: '#ffe12e',
          },
          { path: 'M48 -28 Q40 -44 28 -49 Q24 -38 6 -32 Z', fill: '#7fd0ff #2f6be0' },
          sickleFin([-2, -26, 0, 0.85, -0.8], GOLD),
          sickleFin([-2, 26, 0, 0.85, 0.8], GOLD),
          sickleFin([44, 29, -10, 0.6, 0.5], GOLD),
          body(
            'M-68 -6 C-44 -14 -18 -35 24 -35 C60 -35 86 -20 99 2 Q99 8 95 12 C80 28 56 36 24 36 C-18 36 -44 14 -68 6 Q-80 0 -68 -6 Z',
            '#fff #fff #dcefff',
            [
              ['M-76 2 Q20 4 100 3 L100 -38 L-76 -38 Z', '#2a55f0 #35a5ff #8ff5ff'],
              ['M-70 1 Q-10 -10 58 -3 Q0 8 -70 3 Z', '#ffe12e'],
              ['M-70 3 Q20 42 96 10 L80 40 L-40 40 Z', '#aecdf0'],
              ['M-24 8 L-26 14 M-12 9 L-15 18 M0 10 L-3 21 M12 11 L10 22', '#aecdf0', 2.5],
              ['M-16 -21 Q14 -32 46 -27', SHINE, 3],
              ['M53 -17 Q41 4 55 25', INK, 2.2],
            ],
            [['M99 6 Q84 16 72 9 M70 12 L74 7', INK, 2.4]],
          ),
          gasp([86, 13, 35, 1, 0.9]),
          sickleFin([36, 7, 8, 0.9, 0.62], GOLD),
          glare(70, -6, 10, '#f5a014', 4),
        ],
      },
    ],
  },
};
