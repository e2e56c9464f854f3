import { INK } from '../../art.js';
import { GRIME, litter, weed } from './litter.js';
import type { DrawnSpecies } from '../../species.js';

const BONE = '#fffbea #cfc6a2';

export const fishBone: DrawnSpecies = {
  id: 'fish-bone',
  name: 'Fish Bone',
  names: { es: 'Espina', pt: 'Espinha', fr: 'Arête', de: 'Gräte', ja: 'ホネ' },
  icon: '🦴',
  points: -5,
  rarity: 'common',
  strength: 0,
  escapeRate: 0,
  lanes: ['middle', 'deep', 'bottom'],
  speed: [24, 36],
  cooldown: 45,
  spawnWeight: 1,
  cap: 1,
  size: [76, 38],
  art: litter(
    [46, 3],
    [
      {
        swing: [20, 0, 5, 0.7, 60],
        parts: [
          { path: 'M-30 0 L16 0 M8 -19 Q18 0 8 19 M-6 -17 Q3 0 -3 10 M-19 -12 Q-12 0 -19 12', tube: 3.6, fill: BONE },
          {
            path: 'M-29 0 Q-36 -16 -50 -18 L-45 -6 L-48 -2 L-43 2 L-49 17 Q-36 14 -29 0 Z',
            fill: BONE,
            marks: [['O-44 12 7', GRIME]],
          },
          weed(-10, 0, -20, 0.7),
        ],
      },
      {
        path: 'M22 -21 Q42 -19 51 1 L38 6 L47 11 Q38 21 22 20 Q13 0 22 -21 Z',
        fill: BONE,
        marks: [
          ['M27 -10 L36 -1 M36 -10 L27 -1', INK, 3],
          ['O22 17 10 7 O31 9 1.5', GRIME],
        ],
      },
    ],
  ),
};
