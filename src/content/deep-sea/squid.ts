import { eye, type Part } from '../art.js';
import type { DrawnSpecies } from '../species.js';
import { SHINE, smile } from './parts.js';

const SKIN = '#ff6a14 #ffb02e #fff0a8';
const FIN = '#ffe066 #ff6a14 #ffe066';

/** A short arm that trails behind the head. */
const arm = (y: number, fill: string): Part => ({
  path: 'M6 -6 C-10 -9 -20 1 -33 -4 Q-41 -6 -38 0 C-28 11 -12 2 6 6',
  fill,
  swing: [0, 0, 9, y / 90, 36],
  place: [-26, y, -y * 0.9],
});

/** One of the two long tentacles, with the club that no octopus has. */
const tentacle = (side: number): Part => ({
  path: 'M-22 12 C-36 30 -52 28 -66 22',
  tube: 3.5,
  fill: '#ffc94d',
  swing: [-24, 10, 5, side / 4, 56],
  place: [0, 0, 0, 1, side],
  parts: [
    {
      path: 'M-62 24 C-66 12 -78 12 -87 20 C-80 30 -68 32 -62 24 Z',
      fill: '#ff7f1f',
      marks: [['O-70 22 2 O-77 21 1.7', '#fff6e2']],
    },
  ],
});

export const squid: DrawnSpecies = {
  id: 'squid',
  name: 'Squid',
  names: { es: 'Calamar', pt: 'Lula', fr: 'Calmar', de: 'Kalmar', ja: 'イカ' },
  points: 250,
  rarity: 'rare',
  strength: 12,
  escapeRate: 2,
  lanes: ['deep'],
  speed: [300, 350],
  cooldown: 85,
  spawnWeight: 15,
  cap: 1,
  size: [148, 64],
  art: {
    width: 172,
    mouth: [82, 0],
    cycleSeconds: 0.65,
    parts: [
      tentacle(1),
      tentacle(-1),
      arm(-11, '#f57314'),
      arm(11, '#f57314'),
      arm(-4, '#ffb02e'),
      arm(4, '#ffd766'),
      // The arrowhead of fins
      {
        path: 'M86 0 Q68 -18 42 -34 Q41 -22 28 -12 L28 12 Q41 22 42 34 Q68 18 86 0 Z',
        fill: FIN,
        marks: [['M49 -14 L47 -24 M59 -10 L58 -16 M49 14 L47 24 M59 10 L58 16', '#e0500c', 2]],
        pulse: [60, 0, 0, 0.12, 0.25],
      },
      { path: 'M-30 -14 C-20 -24 0 -22 10 -14 L10 14 C0 24 -20 24 -30 14 Q-36 0 -30 -14 Z', fill: SKIN },
      {
        path: 'M0 -24 C28 -26 56 -10 85 0 C56 10 28 26 0 24 Q8 14 6 0 Q8 -14 0 -24 Z',
        fill: SKIN,
        marks: [
          ['M0 12 Q40 14 87 0 L60 30 L0 30 Z', '#fff8e8'],
          ['O19 -5 3.4 O31 -2 2.4 O41 -5 3 O52 -1 2 O24 6 1.8 O38 6 1.5 O62 -2 1.5', '#e03c14'],
          ['M14 -17 Q28 -16 42 -11', SHINE, 3],
        ],
        pulse: [81, 0, 0.02, -0.08],
      },
      eye(-3, -6, 8, '#6a48d7'),
      eye(-20, -5, 9, '#6a48d7'),
      smile(-11, 12, 0, 0.7),
    ],
  },
};
