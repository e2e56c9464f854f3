import { eye, posed, type Part } from '../../art.js';
import { gasp, THROAT, TONGUE } from '../../reef/species/fish-parts.js';
import { ROLES } from '../../roles.js';
import type { DrawnSpecies } from '../../species.js';

/** The right wing, or the left if `side` is -1. */
const wing = (side: number): Part => ({
  path: 'M6 0 C22 0 34 -8 50 -20 Q57 -4 48 4 Q48 16 37 15 Q32 26 22 21 Q12 22 6 16 Z',
  fill: '#fff #fff #bff0ff',
  marks: [['M22 8 Q36 8 48 4 M22 13 L37 15', '#8fd0ea', 2]],
  swing: [6, 4, 16],
  place: [0, 0, 0, side],
});

export const seaAngel: DrawnSpecies = {
  ...ROLES.small,
  id: 'sea-angel',
  name: 'Sea Angel',
  names: { es: 'Ángel de mar', pt: 'Anjo-do-mar', fr: 'Ange de mer', de: 'Seeengel', ja: 'クリオネ' },
  icon: '👼',
  size: [58, 72],
  habit: 'bob',
  art: {
    width: 100,
    mouth: [8, -12],
    cycleSeconds: 0.9,
    parts: [
      wing(1),
      wing(-1),
      // A clear, tapering body with a glowing heart
      {
        path: 'M-10 -8 C-28 10 -22 30 -14 42 Q-9 54 -18 64 C10 58 32 24 16 -8 Z',
        fill: '#fff #e4f9ff #ffc9a0',
        marks: [
          ['O1 18 14 18', '#ffb56b66'],
          ['M1 13 C8 2 21 16 0 31 C-18 16 -7 2 1 13 Z', '#ff9a2e #f5323c'],
          ['O-4 14 2', '#fff'],
          ['M-1 40 Q-2 50 -10 57', '#ff8a4a', 4],
        ],
        swing: [0, 0, 9, 0.3, 64],
      },
      // Feelers, and head
      { path: 'M-7 -40 Q-12 -50 -22 -50 M15 -40 Q20 -50 30 -50', tube: 5, fill: '#ff7a3c', pulse: [4, -40, 0.08, 0] },
      { path: 'O4 -22 26 24', fill: '#ffc9a0 #fff #fff #d8f3ff', marks: [['O-11 -13 5 3 O26 -14 4 3', '#ffa38c']] },
      eye(-3, -26, 8, '#2a5aa8'),
      eye(18, -26, 7.5, '#2a5aa8'),
      posed(
        { path: 'M3 -13 Q9 -11 15 -13 C14 -3 4 -3 3 -13 Z', fill: THROAT, marks: [['O9 -5 4 3', TONGUE]] },
        gasp([8, -5, 0, 1.8, 1.4]),
      ),
      // Halo
      { path: 'O4 -60 14 5', tube: 3, fill: '#fff3a0 #ffc21f', swing: [4, -40, 5, 0.4] },
    ],
  },
};
