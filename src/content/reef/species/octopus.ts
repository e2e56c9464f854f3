import { eye, INK, type Part } from '../../art.js';
import type { DrawnSpecies } from '../../species.js';

const SUCKERS = 'O-1 17 1.5 O5 25 1.5 O14 30 1.5 O24 30 1.5 O33 25 1.2';

/** One curling arm. */
const arm = (fill: string, phase: number, ...place: NonNullable<Part['place']>): Part => ({
  path: 'M-8 -6 C-8 22 6 37 22 35 C40 33 43 10 29 7 C19 5 15 16 22 19 C26 13 31 18 28 22 C22 30 8 20 8 -6',
  fill,
  marks: [
    [SUCKERS, '#ffe3df', 3],
    [SUCKERS, '#d6418f'],
  ],
  swing: [0, 0, 10, phase, 36],
  place,
});
const FAR = '#c2409f #f069b0';
const NEAR = '#ff7fb4 #ff7fb4 #f75fa8';

export const octopus: DrawnSpecies = {
  id: 'octopus',
  name: 'Octopus',
  names: { es: 'Pulpo', pt: 'Polvo', fr: 'Poulpe', de: 'Krake', ja: 'タコ' },
  icon: '🐙',
  points: 100,
  rarity: 'rare',
  strength: 20,
  escapeRate: 2,
  lanes: ['deep', 'bottom'],
  speed: [150, 180],
  cooldown: 4,
  spawnWeight: 5,
  cap: 2,
  size: [88, 92],
  art: {
    width: 100,
    mouth: [0, -48],
    cycleSeconds: 1.2,
    parts: [
      ...[1, -1].flatMap((side) => [
        arm(FAR, 0.2 + side / 8, side * 20, 2, side * -52, side * 0.8),
        arm(FAR, 0.5, side * 5, 18, side * 14, side * 0.85),
        arm(NEAR, 0.35, side * 13, 14, side * -12, side * 0.92),
      ]),
      {
        pulse: [0, 16, 0.03, -0.04],
        parts: [
          {
            // Open at the foot, so that it flows into the arms.
            path: 'M-22 20 Q-20 14 -25 7 C-50 -20 -34 -52 -4 -52 C30 -52 44 -18 25 7 Q20 14 22 20',
            fill: '#c846cf #fa64b4 #ff7fb4',
            marks: [
              ['M-12 -54 Q-42 -24 -22 10 L-50 -10 L-40 -54', '#5d1d9e44'],
              ['O-14 -36 4.5 O-21 -26 2.8 O-5 -43 2.4 O-9 -27 2', '#ffb3e699'],
              ['M8 -44 Q19 -41 23 -31', '#fffb', 4],
              ['O-15 6 5 3 O20 5 4 3', '#ffb0c4'],
              ['M-15 -22 Q-10 -26 -4 -24 M11 -23 Q17 -25 21 -21', '#7d1745', 2.5],
            ],
          },
          eye(-8, -8, 10, '#13a39b'),
          eye(15, -8, 9, '#13a39b'),
          {
            path: 'M-4 6 Q4 9 11 6 C9 18 -2 18 -4 6 Z',
            fill: '#7d1745',
            marks: [['O4 15 4 3', '#ff8c96']],
            poses: ['swim'],
          },
          { path: 'O4 12 4 5', fill: INK, poses: ['hooked'] },
        ],
      },
    ],
  },
};
