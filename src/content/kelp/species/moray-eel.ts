import { posed, type Part } from '../../art.js';
import { glare, SHINE, THROAT, TONGUE } from '../../reef/species/fish-parts.js';
import { ROLES } from '../../roles.js';
import type { DrawnSpecies } from '../../species.js';

const SPOT = '#6b3a8c';

/** The lower jaw, dropped by this much. */
const jaw = (degrees: number): Part => ({
  place: [46, 2, degrees],
  swing: [0, 0, 3],
  parts: [
    { path: 'M14 2 L20 -7 L26 1 L33 -9 L39 2 Z', fill: '#fff', bare: true },
    { path: 'M-8 0 L40 0 C42 14 8 18 -14 12', fill: '#fff6a8 #f5d83a' },
  ],
});

export const morayEel: DrawnSpecies = {
  ...ROLES.middling,
  id: 'moray-eel',
  name: 'Moray Eel',
  names: { es: 'Morena', pt: 'Moreia', fr: 'Murène', de: 'Muräne', ja: 'ウツボ' },
  icon: '🐍',
  size: [120, 52],
  habit: 'hide',
  art: {
    width: 180,
    mouth: [78, 2],
    cycleSeconds: 0.9,
    parts: [
      {
        swing: [50, 0, 7, 0, 130],
        parts: [
          // One fin runs from the nape round the tail
          {
            path: 'M54 -30 C28 -48 6 -30 -2 -14 C-8 -4 -10 -10 -16 -20 C-36 -44 -64 -32 -71 -12 Q-76 0 -91 4 C-80 30 -54 24 -44 12 C-30 42 4 44 22 24 Z',
            fill: '#ffb13d #f5641a',
          },
          // Throat
          posed(
            { path: 'M44 -8 L80 -8 L78 4 L44 6 Z', fill: THROAT },
            { path: 'M44 -8 L86 -8 Q76 12 72 34 L42 6 Z', fill: THROAT, marks: [['M50 8 L60 18', TONGUE, 10]] },
          ),
          posed(jaw(-3), jaw(54)),
          // Fangs
          { path: 'M60 -6 L66 6 L71 -6 L79 6 L84 -9 Z', fill: '#fff' },
          {
            path: 'M48 2 Q66 -6 88 -6 C94 -18 80 -21 73 -26 C54 -40 24 -35 10 -16 C2 -4 -8 8 -18 -10 C-32 -34 -58 -24 -65 -6 Q-70 6 -86 7 C-62 22 -54 4 -46 2 C-36 0 -32 31 -4 31 C18 32 26 14 42 16 Q50 12 48 2 Z',
            fill: '#d4ee3c #f5ee4c #ffd83a',
            marks: [
              ['M-44 3 C-34 0 -32 30 -4 30 C18 31 26 14 46 15', '#fffbd0', 10],
              [
                'O38 -17 4 3 O24 -13 4 O31 0 4 3 O15 2 5 4 O5 13 4 3 O-6 6 3 O-12 18 4 3 O-21 4 4 O-27 -8 4 3 O-39 -14 4 3 O-52 -10 4 O-60 1 3 2 O-70 9 2 O43 -7 2',
                SPOT,
              ],
              ['M24 -23 Q34 -30 45 -29', SHINE, 3],
              ['O83 -14 2 1', SPOT],
            ],
          },
          glare(62, -19, 9, '#f5641a', 10),
        ],
      },
    ],
  },
};
