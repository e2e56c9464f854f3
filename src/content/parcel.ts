import type { Art } from './art.js';
import type { Species } from './species.js';

/** Stands in for a catch that has no picture. */
const PARCEL: Art = {
  width: 100,
  mouth: [0, -40],
  cycleSeconds: 2,
  parts: [
    {
      swing: [0, 0, 5],
      parts: [
        { path: 'M0 -26 C-44 -70 -50 -20 0 -26 C44 -70 50 -20 0 -26', fill: '#ffd23f' },
        {
          path: 'M-44 -26 L44 -26 L42 46 L-42 46 Z',
          fill: '#ff7a6b #d9364a',
          marks: [['M0 -30 L0 50 M-50 8 L50 8', '#ffd23f', 14]],
        },
      ],
    },
  ],
};

export function artOf({ art }: Species): Art {
  return art ?? PARCEL;
}
