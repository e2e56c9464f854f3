import type { Part } from '../../art.js';
import { ROLES } from '../../roles.js';
import type { DrawnSpecies } from '../../species.js';

/** An iron corner with its rivet, mirrored to this side and this end. */
const corner = (x: number, y: number): Part => ({
  path: 'M40 36 L24 36 L24 29 L33 20 L40 20 Z',
  fill: '#d8e4f0 #8aa0bc',
  marks: [['O34 30 2', '#4a5878']],
  place: [0, 0, 0, x, y],
});

export const crate: DrawnSpecies = {
  ...ROLES.tiny,
  id: 'crate',
  name: 'Crate',
  names: { es: 'Caja', pt: 'Caixote', fr: 'Caisse', de: 'Kiste', ja: '木箱' },
  points: 1,
  label: '',
  strength: 0,
  size: [104, 94],
  art: {
    width: 84,
    mouth: [0, -34],
    cycleSeconds: 2.4,
    parts: [
      {
        swing: [0, 0, 3],
        parts: [
          // Frame
          {
            path: 'M-39 -35 L39 -35 L39 35 L-39 35 Z',
            fill: '#f8c070 #d88838',
            marks: [
              ['M-20 -31 L20 -31', '#fff8', 2],
              ['M-35 -14 L-35 4 M35 -4 L35 14 M-18 31 L-4 31', '#b06428', 1.4],
            ],
          },
          // Planks
          {
            path: 'M-31 -27 L31 -27 L31 27 L-31 27 Z',
            fill: '#a05820 #c87830',
            marks: [['M-31 -14 L31 -14 M-31 0 L31 0 M-31 14 L31 14', '#6a3414', 1.6]],
          },
          corner(1, 1),
          corner(-1, 1),
          corner(1, -1),
          corner(-1, -1),
          // The panel for the gear's icon
          { path: 'O0 0 28', fill: '#fffbe9 #ffeeb8' },
        ],
      },
    ],
  },
};
