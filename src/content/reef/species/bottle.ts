import { INK } from '../../art.js';
import { GRIME, litter, weed } from './litter.js';
import type { DrawnSpecies } from '../../species.js';

export const bottle: DrawnSpecies = {
  id: 'bottle',
  name: 'Bottle',
  names: { es: 'Botella', pt: 'Garrafa', fr: 'Bouteille', de: 'Flasche', ja: 'ビン' },
  icon: '🍾',
  points: -5,
  rarity: 'common',
  strength: 0,
  escapeRate: 0,
  lanes: ['surface', 'upper'],
  speed: [24, 36],
  cooldown: 45,
  spawnWeight: 2,
  cap: 1,
  size: [62, 40],
  art: litter(
    [45, -18],
    [
      {
        place: [0, -2, -20],
        parts: [
          {
            path: 'M-40 -19 L-22 -19 L-15 -14 L-8 -19 L6 -19 C20 -19 20 -8 30 -7 L50 -8 L42 -3 L49 1 L41 3 L45 8 L30 7 C20 8 20 19 6 19 L-40 19 Q-47 18 -46 0 Q-47 -18 -40 -19 Z',
            fill: '#b4f0c8 #4fbf8b #2b8a66',
            marks: [
              ['M-30 -20 L2 -20 L2 4 L-5 8 L-4 13 L-12 20 L-30 20', '#f7ecc6 #cdb981'],
              ['M-30 -4 L2 -4 L2 4 L-30 4', '#c4573a'],
              ['M-40 -12 L-35 -12 M7 -12 Q14 -11 19 -5', '#fffd', 3.5],
              ['M-15 -14 L-18 -8 M-6 19 L-9 13', INK, 1.8],
              ['M-48 2 Q-38 0 -36 8 Q-26 6 -24 14 Q-16 14 -14 20 L-48 20 O-19 9 2', GRIME],
            ],
          },

          weed(34, 4, -22, 0.9),
        ],
      },
    ],
  ),
};
