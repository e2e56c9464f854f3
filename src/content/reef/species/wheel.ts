import { INK, type Part } from '../../art.js';
import { litter, weed } from './litter.js';
import type { DrawnSpecies } from '../../species.js';

export const wheel: DrawnSpecies = {
  id: 'wheel',
  name: 'Wheel',
  names: { es: 'Rueda', pt: 'Pneu', fr: 'Pneu', de: 'Reifen', ja: 'タイヤ' },
  icon: '🛞',
  points: -5,
  rarity: 'common',
  strength: 0,
  escapeRate: 0,
  lanes: ['deep', 'bottom'],
  speed: [24, 36],
  cooldown: 45,
  spawnWeight: 1,
  cap: 1,
  size: [58, 58],
  art: litter(
    [0, -44],
    [
      // The hole winds the other way, so the water shows through it
      {
        path: 'M0 -49 C28 -49 49 -28 49 0 Q49 12 43 18 Q44 28 35 35 C4 64 -49 44 -49 0 C-49 -28 -28 -49 0 -49 Z O4 0 -18 20',
        fill: '#a3a9b8 #686e82 #50566b',
        parts: [
          // Tread
          ...[...Array(14).keys()].map((notch): Part => ({
            path: 'M0 -47 L3 -43 L0 -39',
            tube: 3,
            bare: true,
            place: [0, 0, notch * 26],
          })),
          weed(-17, 35, 6, 1),
        ],
        marks: [
          ['O3 0 32 34', '#3a3f55'],
          ['O4 0 25 27', '#e6dfc8'],
          ['M-25 -10 Q-20 -26 -6 -30', '#fff8', 3],
          ['M16 -38 L34 -24 L24 -12 L7 -26 Z', '#e08e52'],
          ['M18 -33 L14 -28 M27 -26 L23 -20', INK, 2],
          ['M-48 14 Q-34 8 -30 20 Q-18 16 -14 28 Q0 24 4 36 Q16 36 16 50 L-48 50 O14 28 3', '#7c9a30dd'],
        ],
      },
    ],
  ),
};
