import { eye, posed, type Part } from '../../art.js';
import { fanFin, SHINE, sickleFin, THROAT, TONGUE } from '../../reef/species/fish-parts.js';
import { ROLES } from '../../roles.js';
import type { DrawnSpecies } from '../../species.js';
import { light } from './parts.js';

const FIN = '#b4f0ff #58a8f8';
const GLOW = '#3dffc014';

/** The body, with this outline from the nose to the chin. */
const trunk = (face: string): Part => ({
  path: `M-38 -5 C-16 -12 0 -24 26 -24 Q50 -24 ${face} C-6 26 -18 12 -38 7 Z`,
  fill: '#b4f0ff #58a8f8 #2a55f0',
  marks: [
    ['M19 -14 Q12 -2 19 8', '#2a55f0', 2],
    ['M-40 -2 Q20 4 36 30 L-40 30 Z', '#2438b0'],
    ['M-12 -13 Q4 -20 20 -20', SHINE, 3],
  ],
});

export const lanternfish: DrawnSpecies = {
  ...ROLES.tiny,
  id: 'lanternfish',
  name: 'Lanternfish',
  names: { es: 'Pez linterna', pt: 'Peixe-lanterna', fr: 'Poisson-lanterne', de: 'Laternenfisch', ja: 'ハダカイワシ' },
  icon: '🐟',
  size: [78, 46],
  habit: 'dart',
  glows: true,
  art: {
    width: 120,
    mouth: [52, 10],
    cycleSeconds: 0.6,
    parts: [
      {
        swing: [30, 0, 5, 0, 90],
        parts: [
          // Tail and fins
          {
            path: 'M-32 0 Q-42 -20 -60 -22 Q-57 -8 -49 1 Q-57 10 -60 23 Q-42 20 -32 0 Z',
            fill: FIN,
            swing: [-34, 0, 10, -0.2],
          },
          sickleFin([6, -19, 0, 0.9, -0.5], FIN),
          sickleFin([0, 17, 0, 0.7, 0.5], FIN),
          posed(
            {
              parts: [
                trunk('59 -2 Q58 24 22 24'),
                { path: 'M57 5 Q50 9 41 7 Q46 19 54 13 Z', fill: THROAT, marks: [['O48 15 4 3', TONGUE]] },
              ],
            },
            {
              parts: [
                { path: 'M59 -6 Q54 12 59 28 L24 22 L24 0 Z', fill: '#c02860', marks: [['O46 24 12 8', TONGUE]] },
                trunk('61 -7 Q44 -2 31 6 Q36 24 60 27 Q48 38 22 26'),
              ],
            },
          ),
          fanFin([9, -2, 0, 0.7], FIN, '#58a8f8'),
          // The row of lamps on its belly, and its headlamp
          ...[
            [-30, 4],
            [-18, 8],
            [-6, 13],
            [7, 17],
            [20, 18],
          ].map(([x, y], i) => light(x!, y!, 4, GLOW, i / 5)),
          light(51, -16, 6, GLOW),
          posed(eye(35, -7, 10, '#19c8b0'), eye(31, -13, 9)),
        ],
      },
    ],
  },
};
