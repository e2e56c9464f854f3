import { eye, INK } from '../../art.js';
import { body, SHINE } from '../../reef/species/fish-parts.js';
import { ROLES } from '../../roles.js';
import type { DrawnSpecies } from '../../species.js';
import { gape } from './parts.js';

const SKIN = '#ffcdb8 #f09c78 #e0825a';

export const stingray: DrawnSpecies = {
  ...ROLES.large,
  id: 'stingray',
  name: 'Stingray',
  names: { es: 'Raya', pt: 'Arraia', fr: 'Raie', de: 'Stachelrochen', ja: 'アカエイ' },
  icon: '🐟',
  size: [156, 74],
  art: {
    width: 200,
    mouth: [84, 9],
    cycleSeconds: 1,
    parts: [
      // The whip and its sting
      {
        path: 'M-10 -6 C-44 -2 -56 8 -72 0 Q-88 -8 -99 -22 Q-92 0 -74 8 C-54 16 -40 8 -10 10 Z',
        fill: SKIN,
        swing: [-10, 0, 10, 0, 90],
      },
      { path: 'M-36 0 L-62 -17 L-48 4 Z', fill: '#fff6c8', swing: [-10, 0, 10, 0, 90] },
      // Hind fins
      { path: 'M4 -14 Q-18 -20 -32 -12 L-20 1 L-32 16 Q-18 24 4 16 Z', fill: SKIN },
      // The wings ripple, and show their pale underside
      {
        pulse: [0, 0, 0, 0.14],
        swing: [70, 0, 5, 0.25, 80],
        parts: [
          { path: 'M97 2 C92 28 64 28 50 38 Q28 52 2 46 L20 0 Z', fill: '#fff #ffe0f0' },
          body(
            'M98 0 C90 -18 72 -20 60 -30 Q40 -50 8 -45 C20 -28 -2 -16 -16 -6 Q-22 2 -16 8 C0 16 14 28 0 46 C34 46 46 28 62 22 Q90 16 98 0 Z',
            SKIN,
            [
              ['M-20 0 L76 6 C40 26 0 20 -20 8 Z', '#8a402030'],
              ['M-18 0 C10 -18 60 -20 84 -4 C60 16 10 14 -18 0 Z', '#ffcdb8 #f8ac8c'],
              ['M14 -6 Q30 -11 44 -10 M26 -40 Q40 -39 49 -31', SHINE, 3],
              ['O28 -28 4 3 O42 -23 3 O16 -19 3 2 O22 32 4 3 O36 24 4 3 O14 20 3 O30 2 3 O12 2 2', '#8ff5ff'],
            ],
            [['M92 2 Q82 15 68 6 M66 9 L70 4', INK, 2.4]],
          ),
        ],
      },
      gape('#ffe0f0', 80, 13, -12, 1.35, 1),
      eye(78, -15, 8, '#13a39b'),
      eye(61, -10, 10, '#13a39b'),
    ],
  },
};
