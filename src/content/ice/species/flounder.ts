import { eye, INK, posed, type Part } from '../../art.js';
import { fanFin, SHINE, THROAT, TONGUE } from '../../reef/species/fish-parts.js';
import { ROLES } from '../../roles.js';
import type { DrawnSpecies } from '../../species.js';

const FIN = '#ffdf94 #e8a046';
const LIPS = '#ffb48a';
const RAY = '#b06a28';
const SPOTS = 'O-26 -4 3 O-12 -16 4 O8 -20 3 O-6 2 4 O-18 12 3 O4 19 4 O24 20 3 O20 -10 3';

export const flounder: DrawnSpecies = {
  ...ROLES.middling,
  id: 'flounder',
  name: 'Flounder',
  names: { es: 'Platija', pt: 'Solha', fr: 'Flet', de: 'Flunder', ja: 'カレイ' },
  icon: '🐠',
  size: [100, 62],
  habit: 'hide',
  art: {
    width: 140,
    mouth: [62, 10],
    cycleSeconds: 0.9,
    parts: [
      {
        swing: [36, 0, 4, 0, 100],
        parts: [
          // Tail
          {
            path: 'M-42 -5 L-64 -18 Q-76 0 -64 18 L-42 5 Z',
            fill: FIN,
            marks: [['M-50 -4 L-65 -10 M-50 0 L-68 0 M-50 4 L-65 10', RAY, 1.6]],
            swing: [-42, 0, 10, -0.3],
          },
          // The rippling fringe, above and below
          ...[1, -1].map((side): Part => ({
            path: 'M-42 -4 Q-50 -18 -38 -22 Q-38 -33 -26 -33 Q-22 -43 -10 -40 Q-2 -47 7 -42 Q18 -45 24 -38 Q36 -38 44 -20 Z',
            fill: FIN,
            marks: [['M-30 -14 L-38 -22 M-19 -22 L-26 -33 M-6 -26 L-10 -40 M8 -28 L7 -42 M21 -26 L24 -38', RAY, 1.6]],
            swing: [0, 0, 3, side / 4],
            place: [0, 0, 0, 1, side],
          })),
          {
            path: 'M-47 -6 C-30 -18 -16 -31 10 -31 C38 -31 60 -16 66 4 C62 20 36 31 10 31 C-16 31 -30 18 -47 6 Z',
            fill: '#b9772f #e3ac5c #f5d08a',
            marks: [
              ['M-46 4 Q10 38 66 10 L50 36 L-30 36 Z', '#8a4a2030'],
              ['O-34 2 2 O-18 -6 2 O-2 -10 2 O-2 -24 2 O-8 14 2 O14 22 2 O8 -4 2 O36 20 2', '#8a5222'],
              [SPOTS, '#fff0c8', 4],
              [SPOTS, '#f5601a'],
              ['M-22 -18 Q-10 -27 4 -27', SHINE, 2.4],
              ['M33 2 Q29 12 37 21', INK, 2],
            ],
          },
          fanFin([27, 7, -5, 0.75], FIN, RAY),
          // Lopsided lips
          posed(
            { path: 'M66 3 Q60 6 52 6 Q50 10 55 12 Q62 14 67 10', tube: 4, fill: LIPS },
            {
              path: 'O58 12 14 17',
              fill: LIPS,
              parts: [{ path: 'O59 12 10 13', fill: THROAT, marks: [['O58 23 7 5', TONGUE]] }],
            },
          ),
          // Both eyes on the one side
          eye(53, -17, 9, '#3f9a4a'),
          eye(37, -12, 10.5, '#3f9a4a'),
        ],
      },
    ],
  },
};
