import { posed, type Part } from '../../art.js';
import { gills, glare, SHINE, sickleFin, THROAT, TONGUE } from '../../reef/species/fish-parts.js';
import { ROLES } from '../../roles.js';
import type { DrawnSpecies } from '../../species.js';

const FIN = '#c4c8f8 #7c88d8';

/** A row of needle teeth in its gum, pointing down. */
const teeth = (...place: NonNullable<Part['place']>): Part => ({
  place,
  parts: [
    { path: 'M4 0 L9 9 L12 0 L17 12 L20 0 L26 13 L28 0 L34 12 L36 -2 Z', fill: '#fff', bare: true },
    { path: 'M-4 -1 Q20 4 37 0 C40 -9 16 -6 -4 -1 Z', fill: TONGUE },
  ],
});

/** The body and the blade of its snout, with this outline from the corner of the mouth to the throat. */
const trunk = (chin: string): Part => ({
  path: `M-124 -32 Q-94 -12 -70 -7 C-40 -10 -14 -32 28 -32 C56 -32 68 -24 84 -23 L120 -24 Q131 -20 120 -14 Q96 -2 74 0 L46 8 ${chin} C0 36 -36 16 -70 10 Q-100 2 -124 -32 Z`,
  fill: '#e878a0 #f8b8c4 #ffdce0',
  marks: [
    ['M-76 6 Q-10 16 40 6 Q70 -6 126 -18 L100 56 L-60 40 Z', '#fff0ec'],
    ['M-60 10 Q0 32 44 24 L90 56 L-60 40 Z', '#d8628c44'],
    ['M-16 -18 Q10 -28 36 -26 M86 -19 L108 -20', SHINE, 2.6],
    ['O-48 0 2 O-36 -4 3 O-26 1 2 O-16 -7 3 O-6 -2 2 O86 -12 1 O93 -13 1 O100 -14 1', '#d8628c'],
    gills(30, -9),
  ],
});

export const goblinShark: DrawnSpecies = {
  ...ROLES.giant,
  id: 'goblin-shark',
  name: 'Goblin Shark',
  names: { es: 'Tiburón duende', pt: 'Tubarão-duende', fr: 'Requin-lutin', de: 'Koboldhai', ja: 'ミツクリザメ' },
  icon: '🦈',
  size: [226, 90],
  art: {
    width: 250,
    mouth: [88, 14],
    cycleSeconds: 1,
    parts: [
      {
        swing: [40, 0, 6, 0, 160],
        parts: [
          // The long low tail, and the fins
          { path: 'M-68 -2 L-122 -30 Q-128 -18 -122 -8 L-114 -8 Q-108 8 -96 12 L-100 30 Q-78 24 -68 8 Z', fill: FIN },
          { path: 'M18 -24 C8 -44 -10 -52 -18 -46 Q-12 -34 -18 -18 Z', fill: FIN },
          sickleFin([-42, -10, 0, 0.8, -0.6], FIN),
          sickleFin([-34, 14, 0, 0.9, 0.6], FIN),
          // Its jaws shoot forward as they open
          posed(
            {
              parts: [
                { path: 'M44 6 L92 -4 L86 18 L50 22 Z', fill: THROAT },
                trunk('Q62 22 86 15 C86 30 56 33 34 32'),
                teeth(50, 7, -10, 1.1, 1),
              ],
            },
            {
              parts: [
                {
                  path: 'M42 4 L104 -6 Q92 18 94 42 L46 26 Z',
                  fill: '#7a1538 #c02860',
                  marks: [['O66 29 16 8', TONGUE]],
                },
                trunk('Q50 34 92 42 C80 54 54 36 34 33'),
                teeth(56, 28, 20, 1.05, -0.9),
                teeth(52, 6, -8, 1.4, 1.1),
              ],
            },
          ),
          sickleFin([10, 17, 0, 1.1, 0.95], FIN),
          glare(57, -13, 9.5, '#8dff60', 12),
        ],
      },
    ],
  },
};
