import { eye, INK, type Part } from '../../art.js';
import { body, fanFin, SHINE } from '../../reef/species/fish-parts.js';
import { ROLES } from '../../roles.js';
import type { DrawnSpecies } from '../../species.js';
import { gape } from './parts.js';

const SHELL = '#ff5a5f #ff9484 #ffd9c4';

/** The tail from this plate on, each plate carrying the next so that the whole curls. */
const tail = (plate: number): Part => ({
  place: [-20, 0, -40, 0.83],
  swing: [0, 0, 4, -plate / 8],
  parts:
    plate < 4
      ? [
          tail(plate + 1),
          {
            path: 'M6 -18 Q-14 -25 -31 -12 Q-29 6 -14 16 L6 14 Z',
            fill: SHELL,
            marks: [['M-18 -10 Q-13 -13 -7 -13', SHINE, 4]],
          },
        ]
      : [30, -25].map((degrees) => fanFin([0, 0, degrees, 2, 1.7], '#ff5a5f', '#ffd9c4', 8)),
});

export const shrimp: DrawnSpecies = {
  ...ROLES.tiny,
  id: 'shrimp',
  name: 'Shrimp',
  names: { es: 'Camarón', pt: 'Camarão', fr: 'Crevette', de: 'Garnele', ja: 'エビ' },
  icon: '🦐',
  size: [72, 48],
  habit: 'dart',
  art: {
    width: 120,
    mouth: [43, 6],
    cycleSeconds: 0.6,
    parts: [
      // Feelers
      ...['M44 -16 C60 -44 10 -42 -18 -38', 'M44 -16 Q58 -24 56 -38'].map((path, i): Part => ({
        path,
        tube: 2,
        fill: '#ffd9c4',
        swing: [42, -12, 5, i / 3, 60],
      })),
      // Legs
      ...[0, 1, 2, 3].map((leg): Part => ({
        path: 'M0 0 Q-4 12 3 21',
        tube: 4,
        fill: '#ffb8a0',
        swing: [0, 0, 18, leg / 4],
        place: [leg * 11 - 3, 8],
      })),
      { ...tail(0), place: [-4, -9, 12, 1.08] },
      body(
        'M-4 -28 C16 -30 34 -22 60 -15 L50 -7 C50 16 14 20 -5 9 Q-13 -9 -4 -28 Z',
        SHELL,
        [
          ['M3 -19 Q8 -21 14 -20', SHINE, 3],
          ['O18 2 5 3', '#ff6a7a'],
        ],
        [['M48 -1 Q38 9 29 2', INK, 2.4]],
      ),
      gape('#ffd9c4', 42, 7, 12),
      eye(27, -12, 9, '#13a39b'),
    ],
  },
};
