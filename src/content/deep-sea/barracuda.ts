import { INK, posed, type Part } from '../art.js';
import type { DrawnSpecies } from '../species.js';
import { scowl, SHINE, THROAT, type Place } from './parts.js';

const FIN = '#b5d0d8 #5a8098';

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
    { path: 'M12 4 L19 -9 L27 4 L34 4 L42 -13 L47 2 Q52 -8 52 -21 Q60 -12 58 0 L30 8 Z', fill: '#fff' },
    {
      path: 'M0 -4 Q8 3 20 2 Q42 2 60 -5 Q64 4 50 10 Q24 18 0 13 C-9 10 -8 -5 0 -4 Z',
      fill: '#fff',
      marks: [['M-8 6 Q24 14 62 1 L50 20 L-8 20 Z', '#bfd2dc']],
    },
  ],
});

export const barracuda: DrawnSpecies = {
  id: 'barracuda',
  name: 'Barracuda',
  names: { es: 'Barracuda', pt: 'Barracuda', fr: 'Barracuda', de: 'Barrakuda', ja: 'オニカマス' },
  points: -100,
  rarity: 'uncommon',
  strength: 48,
  escapeRate: 2,
  lanes: ['middle', 'deep'],
  speed: [170, 210],
  cooldown: 30,
  spawnWeight: 8,
  cap: 1,
  size: [196, 62],
  art: {
    width: 240,
    mouth: [100, 2],
    cycleSeconds: 0.8,
    parts: [
      {
        swing: [50, 0, 5, 0, 160],
        parts: [
          fin(8, -20),
          fin(-54, -13, -6, 0.85),
          fin(-52, 14, 6, 0.85, -0.85),
          {
            path: 'M-82 -6 Q-98 -26 -120 -32 Q-114 -12 -104 0 Q-114 12 -120 32 Q-98 26 -82 6 Z',
            fill: '#a5c4d0',
            marks: [['M-116 -32 Q-110 -12 -100 0 Q-110 12 -116 32', '#2c3a55', 11]],
          },
          posed(
            { path: 'M58 0 L104 -3 L108 10 L58 16 Z', fill: THROAT },
            { path: 'M58 0 L104 -3 Q92 14 100 32 L58 16 Z', fill: THROAT },
          ),
          { path: 'M82 0 L89 11 L96 -2 Z', fill: '#fff' },
          {
            path: 'M-88 -6 C-50 -16 -10 -25 36 -23 Q76 -22 104 -7 Q108 -3 103 -1 Q80 1 60 7 L62 22 C10 28 -46 18 -88 6 Q-92 0 -88 -6 Z',
            fill: '#b9cfd6 #f4fbff #fff #bfd2dc',
            marks: [
              ['M-92 -1 Q10 -18 106 -5 L100 -30 L-90 -30 Z', '#4d7f96 #93bcc8'],
              ['M-90 3 Q-10 24 62 13 L62 30 L-90 30 Z', '#bfd2dc'],
              // Tiger bars
              ...[-70, -53, -36, -19, -2, 15].map(
                (x) =>
                  [
                    `M${x} -26 L${x + 9} -26 Q${x + 10} -6 ${x} ${Math.round(7 + x / 20)} Q${x + 3} -8 ${x} -26 Z`,
                    '#2c3a55',
                  ] as const,
              ),
              ['O-58 7 2 O-44 10 2.4 O-32 11 1.7', '#2c3a55'],
              ['M30 -18 Q42 -19 52 -17', SHINE, 2.6],
              ['M46 -10 Q36 4 45 18', INK, 2],
              ['M94 -7 L97 -6', INK, 2],
            ],
          },
          posed(jaw(0), jaw(24)),
          fin(30, 8, 8, 0.65, -1.1),
          scowl(64, -10, 10.5, '#ff3d2e'),
        ],
      },
    ],
  },
};
