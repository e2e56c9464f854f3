import { eye, posed, type Part } from '../../art.js';
import { fanFin, SHINE, THROAT, TONGUE } from '../../reef/species/fish-parts.js';
import { ROLES } from '../../roles.js';
import type { DrawnSpecies } from '../../species.js';

const FIN = '#ffb0c0 #f0789c';
const FOLD = '#d8628c';

const NOSE: Part = {
  path: 'M25 -14 C24 -4 16 2 19 12 C23 26 47 26 49 11 C50 2 40 -4 39 -14',
  fill: '#ffc4d0 #f888a8',
  marks: [['O30 6 4 5', SHINE]],
  swing: [32, -14, 6, 0.2],
};

/** An eye under a lid that droops towards this side. */
const wearyEye = (x: number, side: number): Part => ({
  place: [x, -15, 0, side],
  parts: [eye(0, 0, 8), { path: 'M-9 -5 C-4 -14 10 -10 10 1 Z', fill: '#f898b4', poses: ['swim'] }],
});

export const blobfish: DrawnSpecies = {
  ...ROLES.middling,
  id: 'blobfish',
  name: 'Blobfish',
  names: { es: 'Pez borrón', pt: 'Peixe-bolha', fr: 'Blobfish', de: 'Blobfisch', ja: 'ニュウドウカジカ' },
  icon: '🐡',
  size: [94, 66],
  habit: 'hide',
  art: {
    width: 140,
    mouth: [34, 22],
    cycleSeconds: 1.5,
    parts: [
      {
        pulse: [0, 30, 0.03, -0.05],
        parts: [
          // Tail and fins
          fanFin([-46, 12, 0, 1, 1.4], FIN, FOLD, 12),
          { path: 'M-44 0 Q-52 -20 -38 -22 Q-38 -38 -22 -34 Q-16 -46 0 -38 Z', fill: FIN, swing: [-20, 0, 4, 0.3] },
          fanFin([52, 30, -150, 0.8], FIN, FOLD, 10),
          // Body
          {
            path: 'M-52 4 C-30 -6 -26 -46 20 -46 C52 -46 60 -22 63 0 C76 26 66 44 40 43 Q20 48 0 43 C-24 44 -34 28 -52 21 Q-58 12 -52 4 Z',
            fill: '#ffdce0 #ffb4c4 #f898b4',
            marks: [
              ['M-56 14 Q-10 46 72 30 L60 50 L-40 50 Z', '#d8628c66'],
              ['M3 -4 Q10 1 17 -3 M18 -31 Q30 -35 42 -31 M-8 4 Q-16 14 -12 26', FOLD, 2],
              ['M-12 -24 Q-4 -37 10 -39 M-18 -15 L-19 -13', SHINE, 4],
              ['O-32 8 2 O-24 0 3 O-40 12 2', '#f0789c'],
            ],
          },
          fanFin([-16, 26, -35, 0.95], FIN, FOLD, 12),
          // Lips
          posed(
            {
              path: 'M4 30 C12 10 54 10 62 29',
              tube: 11,
              fill: '#f0789c',
              marks: [['M5 29 C14 12 52 12 61 28', THROAT, 2.6]],
            },
            {
              path: 'M6 34 C2 -6 64 -6 61 34 C56 50 12 50 6 34 Z',
              fill: THROAT,
              marks: [
                ['O34 42 18 11', TONGUE],
                ['M6 34 C2 -6 64 -6 61 34 C56 50 12 50 6 34', '#f0789c', 8],
              ],
            },
          ),
          wearyEye(12, -1),
          wearyEye(50, 1),
          // The nose, which flops
          posed({ parts: [NOSE] }, { parts: [NOSE], place: [0, -8, 0, 1, 0.75] }),
        ],
      },
    ],
  },
};
