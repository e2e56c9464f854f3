import { eye, type Part, type SpeciesDefinition } from '../engine/index.js';
import { SHINE, smile } from './parts.js';

const SKIN = '#ff9a52 #ffd9a8 #fff6e2';
const FIN = '#ff6a3d #ffb066 #ff6a3d';

/** A short arm that trails behind the head. */
const arm = (y: number, fill: string): Part => ({
  path: 'M4 -5 C-12 -8 -22 2 -40 -5 C-28 11 -12 3 4 6',
  fill,
  swing: [0, 0, 11, y / 50, 36],
  place: [-26, y, -y * 1.3, 1, y > 0 ? -1 : 1],
});

/** One of the two long tentacles, with the club that no octopus has. */
const tentacle = (side: number): Part => ({
  path: 'M-24 10 C-42 28 -54 26 -66 22',
  tube: 3.5,
  fill: '#ffb877',
  swing: [-24, 10, 8, side / 5, 56],
  place: [0, 0, 0, 1, side],
  parts: [
    {
      path: 'M-62 24 C-66 12 -78 12 -87 20 C-80 30 -68 32 -62 24 Z',
      fill: '#ff8a4a',
      marks: [['O-70 22 2 O-77 21 1.7', '#fff6e2']],
    },
  ],
});

export const squid: SpeciesDefinition = {
  id: 'squid',
  name: 'Squid',
  names: { es: 'Calamar', pt: 'Lula', fr: 'Calmar', de: 'Kalmar', ja: 'イカ' },
  points: 250,
  rarity: 'rare',
  strength: 12,
  escapeRate: 2,
  lanes: ['deep'],
  speed: [300, 350],
  cooldown: 70,
  spawnWeight: 8,
  cap: 1,
  size: [148, 62],
  art: {
    width: 172,
    mouth: [80, 0],
    cycleSeconds: 0.65,
    parts: [
      tentacle(1),
      tentacle(-1),
      arm(-11, '#f5803f'),
      arm(11, '#f5803f'),
      arm(-4, '#ffc58f'),
      arm(4, '#ffe2bd'),
      // The arrowhead of fins
      {
        path: 'M86 0 Q70 -24 46 -35 Q38 -22 34 0 Q38 22 46 35 Q70 24 86 0 Z',
        fill: FIN,
        marks: [['M52 -12 L49 -26 M61 -8 L60 -19 M52 12 L49 26 M61 8 L60 19', '#ffe2bd', 2]],
        pulse: [60, 0, 0, 0.12, 0.25],
      },
      { path: 'M-30 -14 C-20 -24 0 -22 10 -14 L10 14 C0 24 -20 24 -30 14 Q-36 0 -30 -14 Z', fill: SKIN },
      {
        path: 'M2 -22 C30 -27 60 -14 81 0 C60 14 30 27 2 22 Q12 0 2 -22 Z',
        fill: SKIN,
        marks: [
          ['M0 14 Q40 20 81 0 L60 30 L0 30 Z', '#e8865040'],
          ['O19 -5 3.4 O31 -2 2.4 O41 -5 3 O52 -1 2 O24 6 1.8 O38 6 1.5 O62 -2 1.5', '#f0562e'],
          ['M15 -16 Q32 -17 48 -11', SHINE, 3],
        ],
        pulse: [81, 0, 0.02, -0.08],
      },
      eye(-4, -6, 8.5, '#6a48d7'),
      eye(-20, -5, 10, '#6a48d7'),
      smile(-11, 12, 0, 0.7),
    ],
  },
};
