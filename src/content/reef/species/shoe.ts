import { INK } from '../../art.js';
import { GRIME, litter, weed } from './litter.js';
import type { DrawnSpecies } from '../../species.js';

export const shoe: DrawnSpecies = {
  id: 'shoe',
  name: 'Shoe',
  names: { es: 'Bota', pt: 'Bota', fr: 'Botte', de: 'Schuh', ja: 'クツ' },
  icon: '👢',
  points: -5,
  rarity: 'common',
  strength: 0,
  escapeRate: 0,
  lanes: ['surface', 'bottom'],
  speed: [24, 36],
  cooldown: 45,
  spawnWeight: 1,
  cap: 1,
  size: [62, 50],
  art: litter(
    [-22, -36],
    [
      // The sole has come away at the toe
      {
        path: 'M-40 22 L0 22 Q24 30 47 29 Q49 37 42 38 Q14 40 -12 31 L-14 38 L-39 38 Z',
        fill: '#d1b98a #8f7650',
        marks: [['M-34 30 L-20 30', GRIME, 3]],
        swing: [-20, 26, 4, 0.3, 60],
        parts: [{ path: 'M22 28 L23 23 M32 29 L33 22 M42 29 L43 21', tube: 2.4, fill: '#eef4ff', bare: true }],
      },
      { path: 'M-4 -10 L-6 -34 Q4 -44 10 -34 L8 -6 Z', fill: '#96592e' },
      {
        path: 'M-38 -37 Q-20 -30 -2 -35 C0 -16 8 -8 22 -7 C42 -14 54 2 47 15 Q24 18 2 25 L-40 25 C-46 6 -32 -6 -38 -37 Z',
        fill: '#d69a56 #a86633',
        marks: [
          ['M-38 -36 C-32 -6 -46 6 -40 25', '#5a2a1a55', 16],
          ['M-40 -32 Q-20 -25 0 -30', '#6e3f22', 8],
          ['M26 -8 Q16 6 22 22 M-40 4 Q-22 4 -20 26', '#6e3f22', 2.4],
          ['M-28 -18 L-13 -20 L-11 -5 L-26 -3 Z', '#e8d7a4'],
          ['M-29 -14 L-25 -14 M-28 -8 L-24 -8 M-14 -16 L-10 -16 M-14 -10 L-10 -10', INK, 1.6],
          ['M8 -1 Q12 4 11 9 M15 -3 Q17 0 16 4', '#6e3f2288', 2],
          ['M31 -2 Q38 -3 41 2', '#fff8', 3],
          ['M-44 14 Q-32 8 -26 18 Q-14 10 -6 18 Q6 12 14 26 L-44 26 ', GRIME],
        ],
      },
      weed(-32, -31, -50, 0.8),
      { path: 'M-6 -19 L3 -22 M-2 -10 L7 -15 M6 -3 L13 -9', tube: 2.4, fill: '#fff3d6' },
      { path: 'M3 -22 C16 -38 22 -16 36 -30', tube: 2.4, fill: '#fff3d6', swing: [3, -22, 18, 0, 30] },
    ],
  ),
};
