import { INK, type Part, type SpeciesDefinition } from '../engine/index.js';
import { posed, scowl, SHINE, THROAT, type Place } from './parts.js';

const FIN = '#8fa8a8 #4a6470';

const fin = (...place: Place): Part => ({
  path: 'M12 3 Q4 -14 -12 -19 Q-8 -8 -16 3',
  fill: FIN,
  marks: [['M3 0 L-6 -12 M-5 0 L-9 -6', '#d9e8e0', 1.6]],
  swing: [0, 0, 7, 0.3],
  place,
});

/** The lower jaw, which juts past the snout, dropped by this many degrees. */
const jaw = (degrees: number): Part => ({
  place: [58, 10, degrees],
  swing: [0, 0, 2],
  parts: [
    {
      path: 'M10 3 L15 -6 L20 3 L26 -8 L31 2 L38 -10 L42 1 L52 -18 L57 0 Z',
      fill: '#fff',
    },
    {
      path: 'M-2 -4 Q6 3 20 2 Q42 2 60 -5 Q64 4 50 10 Q24 18 -8 12',
      fill: '#fff #bfd2dc',
    },
  ],
});

export const barracuda: SpeciesDefinition = {
  id: 'barracuda',
  name: 'Barracuda',
  names: { es: 'Barracuda', pt: 'Barracuda', fr: 'Barracuda', de: 'Barrakuda', ja: 'オニカマス' },
  points: -100,
  rarity: 'uncommon',
  strength: 48,
  escapeRate: 2,
  lanes: ['middle', 'deep'],
  speed: [170, 210],
  cooldown: 24,
  spawnWeight: 8,
  cap: 1,
  size: [196, 58],
  art: {
    width: 240,
    mouth: [104, 4],
    cycleSeconds: 0.8,
    parts: [
      {
        swing: [50, 0, 6, 0, 160],
        parts: [
          fin(8, -20),
          fin(-54, -13, -6, 0.85),
          fin(-52, 14, 6, 0.85, -0.85),
          fin(14, 21, 0, 0.7, -0.7),
          {
            path: 'M-82 -6 Q-98 -26 -120 -32 Q-114 -12 -104 0 Q-114 12 -120 32 Q-98 26 -82 6 Z',
            fill: '#8fa8a8',
            marks: [['M-116 -32 Q-110 -12 -100 0 Q-110 12 -116 32', '#2c3a55', 11]],
          },
          posed(
            { path: 'M58 0 L104 -3 L108 10 L58 16 Z', fill: THROAT },
            { path: 'M58 0 L104 -3 Q92 14 100 32 L58 16 Z', fill: THROAT },
          ),
          { path: 'M74 2 L79 10 L84 1 L90 9 L94 -1 Z', fill: '#fff' },
          {
            path: 'M-88 -6 C-50 -16 -10 -25 36 -23 Q76 -22 104 -7 Q108 -3 103 -1 Q80 1 60 7 L62 22 C10 28 -46 18 -88 6 Q-92 0 -88 -6 Z',
            fill: '#b9cfd6 #f4fbff #fff #bfd2dc',
            marks: [
              ['M-92 -1 Q10 -18 106 -5 L100 -30 L-90 -30 Z', '#3f6672 #7fa3a8'],
              // Tiger bars
              ...[-70, -53, -36, -19, -2, 15].map(
                (x) => [`M${x} -26 L${x + 9} -26 Q${x + 10} -6 ${x} ${Math.round(7 + x / 20)} Q${x + 3} -8 ${x} -26 Z`, '#2c3a55'] as const,
              ),
              ['O-58 7 2 O-44 10 2.4 O-32 11 1.7', '#2c3a55'],
              ['M30 -18 Q42 -19 52 -17', SHINE, 2.6],
              ['M46 -10 Q36 4 45 18', INK, 2],
            ],
          },
          posed(jaw(0), jaw(24)),
          fin(32, 9, -60, 0.7, 1.1),
          scowl(66, -9, 9.5, '#ff3d2e'),
        ],
      },
    ],
  },
};
