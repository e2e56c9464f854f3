import { eye, INK, posed } from '../../art.js';
import { fanFin, SHINE } from '../../reef/species/fish-parts.js';
import { ROLES } from '../../roles.js';
import type { DrawnSpecies } from '../../species.js';
import { gape } from './parts.js';

const SKIN = '#ffe12e #ffb814 #ff8a1f';
const FIN = '#ff9ec4 #f5508c';

export const seahorse: DrawnSpecies = {
  ...ROLES.small,
  id: 'seahorse',
  name: 'Seahorse',
  names: { es: 'Caballito de mar', pt: 'Cavalo-marinho', fr: 'Hippocampe', de: 'Seepferdchen', ja: 'タツノオトシゴ' },
  icon: '🐠',
  size: [52, 78],
  habit: 'bob',
  art: {
    width: 80,
    mouth: [34, -27],
    cycleSeconds: 0.9,
    parts: [
      {
        swing: [0, -20, 5, 0, 80],
        parts: [
          fanFin([-15, 6, 0, 0.95, 1.3], FIN, '#fff', 16),
          // Crest
          {
            path: 'M10 -48 L7 -59 L-2 -53 L-11 -59 L-14 -49 L-25 -49 L-21 -39 L-30 -33 L-21 -27 L-26 -17 L-10 -12 Z',
            fill: FIN,
          },
          {
            path: 'M-17 -36 C-14 -56 14 -55 18 -37 Q22 -32 34 -34 L34 -22 Q22 -25 14 -20 Q8 -16 4 -17 C28 -6 26 20 2 27 C-8 32 -6 49 5 49 C12 49 13 43 9 43 C1 43 2 33 11 33 C27 35 24 59 4 59 C-18 58 -22 34 -18 18 C-24 0 -12 -12 -16 -24 Z',
            fill: SKIN,
            marks: [
              ['M4 -17 C-2 -6 8 8 -4 28 L30 28 L30 -12 Z', '#fff6c8'],
              ['M4 -6 L18 -8 M5 3 L24 3 M3 12 L20 15 M-20 22 L-11 25 M-20 36 L-11 35 M-13 52 L-7 46', '#e8740c', 2],
              ['M-10 -40 Q-8 -45 -3 -46', SHINE, 3],
              ['O-3 -24 5 3 O-10 -6 2 O-6 3 2 O-11 11 2', '#ff7a5a'],
            ],
          },
          // The end of the snout, which flares like a trumpet
          posed(
            { path: 'O34 -28 4 8', fill: '#ffb814', marks: [['O36 -28 2 3', INK]] },
            {
              path: 'M17 -35 Q26 -35 35 -43 L33 -9 Q24 -21 12 -21',
              fill: '#ffc820',
              parts: [gape('#ffe12e', 35, -26, 4, 0.85, 1)],
            },
          ),
          eye(3, -35, 8, '#8a3fd0'),
        ],
      },
    ],
  },
};
