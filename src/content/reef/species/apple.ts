import { INK } from '../../art.js';
import { GRIME, litter } from './litter.js';
import type { DrawnSpecies } from '../../species.js';

export const apple: DrawnSpecies = {
  id: 'apple',
  name: 'Apple',
  names: { es: 'Manzana', pt: 'Maçã', fr: 'Pomme', de: 'Apfel', ja: 'リンゴ' },
  icon: '🍎',
  points: -5,
  rarity: 'common',
  strength: 0,
  escapeRate: 0,
  lanes: ['surface', 'upper'],
  speed: [24, 36],
  cooldown: 45,
  spawnWeight: 2,
  cap: 1,
  size: [38, 52],
  art: litter(
    [6, -64],
    [
      // A worm
      {
        path: 'M-14 18 C-34 26 -28 2 -44 4',
        tube: 12,
        fill: '#c8e85a',
        marks: [['O-44 2 2.6', INK]],
        swing: [-14, 18, 14, 0, 30],
      },
      { path: 'M0 -40 Q-1 -56 9 -64', tube: 7, fill: '#8a5a2e' },
      { path: 'M-2 -54 Q-18 -74 -40 -56 Q-20 -44 -2 -54 Z', fill: '#c4bb45 #85862a', swing: [0, -54, 14, 0.3] },
      {
        path: 'M0 -42 C22 -56 50 -42 46 -18 Q30 -18 28 -8 Q14 -2 18 10 Q14 24 28 28 Q32 38 45 38 C42 64 18 70 0 62 C-18 70 -42 64 -45 38 Q-30 38 -27 28 Q-14 22 -18 10 Q-14 -2 -28 -8 Q-30 -18 -46 -18 C-50 -42 -22 -56 0 -42 Z',
        fill: '#fff6d0 #ecd08c',
        marks: [
          ['M-30 -18 Q-4 10 -30 40', '#b5793466', 16],
          ['M30 -12 Q8 10 30 32', '#d9a04d66', 6],
          [
            'M-50 -16 L-28 -18 L-18 -25 L-6 -19 L8 -26 L20 -19 L50 -18 L50 -60 L-50 -60 Z M-50 38 L-24 38 L-12 45 L2 38 L16 45 L28 37 L50 38 L50 70 L-50 70',
            '#e8473a #b32a2e',
          ],
          ['M-2 -12 Q-14 4 -5 6 Q2 6 -2 -12 M3 10 Q0 28 8 27 Q15 24 3 10', '#4a2812'],
          ['M18 -40 Q30 -41 35 -33', '#fff9', 5],
          ['O-30 -32 11 8 O24 58 14 9 O-22 53 4', GRIME],
        ],
      },
    ],
  ),
};
