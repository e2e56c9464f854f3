import { INK, type Mark, type Part, type Path } from '../content/art.js';

export type Pose = 'waiting' | 'steering' | 'casting' | 'straining' | 'cheering' | 'losing' | 'baiting' | 'holding';

/** The hand that holds the rod, in field pixels from the middle of the boat's waterline. */
export const GRIP: Record<Pose, readonly [x: number, y: number]> = {
  waiting: [26, -45],
  steering: [32, -43],
  casting: [44, -56],
  straining: [20, -53],
  cheering: [28, -50],
  losing: [30, -37],
  baiting: [24, -40],
  holding: [26, -42],
};

const OILSKIN = '#ffe45c #ffc21f';
const SHADE = '#d9730d66';
const SKIN = '#ffe0c2 #ffc79e';
const HAIR = '#e2501f';
const MOUTH = '#8c1d3a';

/** Both eyes, with the pupils this far from their centres. */
const eyes = (x: number, y: number, pupil = 3.6): Part[] =>
  [-1, 15].map((across) => ({
    path: 'O0 0 5.4 6.6',
    fill: '#fff',
    bare: true,
    place: [across, 0],
    marks: [
      [`O${x} ${y} ${pupil} ${pupil * 1.3}`, INK],
      [`O${x - 1} ${y - 2} ${pupil / 2.6}`, '#fff'],
    ],
    parts: [{ path: 'O0 0 5.6 6.8', tube: 0.8, bare: true }, lines('M-5 -3 C-3 -8 3 -8 5 -3')],
  }));
const lines = (path: Path): Part => ({ path, tube: 1.8, bare: true });
const mouth = (path: Path, ...marks: Mark[]): Part => ({ path, fill: MOUTH, marks });
const JOY = [
  lines('M-6 1 Q-1 -7 4 1 M11 1 Q16 -7 20 1'),
  mouth('M-2 9 Q8 12 17 9 C16 24 0 24 -2 9 Z', ['O7 21 6 4', '#ff7088'], ['M0 10 L16 10', '#fff', 5]),
];
const SWEAT: Part = { path: 'M33 -10 Q42 2 35 2 Q29 2 33 -10 Z', fill: '#bff', pulse: [33, -30, 0, 0.1] };

function head(face: Part[], braidDegrees: number): Part[] {
  return [
    { path: 'M-18 -22 L-37 8 C-20 14 10 -4 32 -17 Z', fill: '#d98a12' },
    {
      place: [-17, 12, braidDegrees],
      parts: [
        {
          path: 'M-4 -4 Q-10 4 -4 8 Q-8 14 -3 17 Q-5 21 -2 23 Q-9 30 0 37 Q9 30 2 23 Q7 19 4 14 Q9 9 5 5 Q9 0 4 -4 Z',
          fill: HAIR,
          marks: [
            ['M-4 8 L2 11 M5 5 L-1 3 M4 14 L-2 18', '#8f2410', 1.4],
            ['M-5 23 L5 23', '#2fc4c0', 4],
          ],
          swing: [0, 0, 12, 0, 34],
        },
      ],
    },
    {
      path: 'M-20 -16 C-28 8 -16 22 3 22 C18 22 27 14 24 2 Q25 -10 21 -20 Z',
      fill: SKIN,
      marks: [
        ['O-7 10 5 3.4 O21 9 4 3', '#ff7d6b77'],
        ['O-9 9 .8 O-5 11 .8 O-4 8 .8 O19 9 .8 O22 8 .8', '#b5502a'],
        ['M-15 20 Q-17 10 -13 2 Q-8 -4 -7 -12 Q2 -10 7 -16 Q14 -11 26 -10 L26 -30 L-40 -30 L-30 20', HAIR],
        ['O-15 6 3.6 4.4', '#ffcfa8'],
        ['M9 5 Q13 7 9 9', '#d9805a', 1.6],
      ],
      parts: face,
    },
    // Sou'wester
    {
      path: 'M-23 -14 C-28 -44 16 -47 20 -22 Z',
      fill: OILSKIN,
      marks: [
        ['M-22 -14 Q-24 -30 -12 -38 M-22 -18 Q-6 -28 20 -26', SHADE, 6],
        ['M0 -34 Q6 -34 10 -31', '#fffc', 2.4],
      ],
    },
    {
      path: 'M-38 8 C-34 -10 -24 -22 -8 -25 Q12 -30 28 -27 Q36 -24 32 -16 C6 -24 -14 -14 -24 2 Q-30 8 -38 8 Z',
      fill: OILSKIN,
    },
  ];
}

const arm = (path: Path, x: number, y: number): Part => ({
  path: `${path} ${x} ${y}`,
  tube: 8.5,
  fill: OILSKIN,
  parts: [{ path: 'O0 0 6', fill: SKIN, marks: [['M2 -2 L6 -2 M2 2 L6 2', '#d9805a', 1]], place: [x, y] }],
});

/** `degrees` are the lean of the body, the tilt of the head on it and the lift of the braid. */
function figure(pose: Pose, degrees: [number, number, number], face: Part[], freeArm: Part): Part {
  const [lean, tilt, braid] = degrees;
  const body: Part = {
    path: 'M-21 4 C-22 -18 -18 -36 0 -37 C16 -36 20 -18 20 4 Z',
    fill: OILSKIN,
    marks: [
      ['M-20 4 Q-20 -24 -10 -34 Q2 -28 14 -34', SHADE, 10],
      ['M-14 -35 Q2 -27 16 -35', '#2fc4c0', 7],
      ['O11 -22 1.6 O12 -13 1.6', INK],
    ],
    place: [-10, -24, lean],
    pulse: [0, 0, 0, 0.012],
    parts: [{ place: [2, -54, tilt], parts: head(face, braid) }],
  };
  return { poses: [pose], parts: [arm(`M${lean / 2 - 4} -51 Q12 -42`, ...GRIP[pose]), body, freeArm] };
}

/** A girl in oilskins who faces right. The game adds her rod, behind her. */
export const FISHER: readonly Part[] = [
  figure('waiting', [0, 0, 32], [...eyes(1.2, 0.6), lines('M0 12 Q7 20 15 12')], arm('M-18 -48 Q-12 -34', 12, -39)),
  figure(
    'steering',
    [11, -9, 78],
    [...eyes(1.5, 0.6), mouth('M1 12 Q8 14 15 12 Q8 24 1 12 Z', ['M0 13 L16 13', '#fff', 5])],
    { ...arm('M-14 -48 Q-32 -48', -38, -36), swing: [-14, -48, 9] },
  ),
  figure(
    'casting',
    [20, -14, 85],
    [
      ...eyes(1.5, 0.6).slice(1),
      { path: 'M8 15 Q14 23 15 13 Z', fill: '#ff7088' },
      lines('M-6 -2 L3 1 L-6 3 M2 14 Q9 16 16 12'),
    ],
    arm('M-8 -48 Q10 -38', 32, -49),
  ),
  {
    ...figure(
      'straining',
      [-18, 5, 40],
      [
        lines('M-6 -4 L3 1 L-6 3 M20 -4 L12 1 L20 3 M-4 -9 L5 -5 M19 -9 L11 -5'),
        {
          path: 'M-2 11 Q7 13 17 11 Q20 19 14 19 L1 19 Q-5 19 -2 11 Z',
          fill: '#fff',
          marks: [['M3 10 L3 20 M8 10 L8 20 M13 10 L13 20', INK, 0.9]],
        },
        SWEAT,
      ],
      arm('M-27 -45 Q-10 -38', 9, -47),
    ),
    swing: [...GRIP.straining, 1.5],
  },
  figure('cheering', [-3, -9, 62], JOY, { ...arm('M-22 -49 Q-50 -58', -52, -94), swing: [-22, -49, 6] }),
  figure('holding', [-12, -6, 70], JOY, arm('M-20 -48 Q20 -34', 50, -54)),
  figure(
    'baiting',
    [14, 8, 20],
    [...eyes(1.8, 1.6), { path: 'M9 15 Q15 22 16 13 Z', fill: '#ff7088' }, lines('M3 14 Q10 16 16 12')],
    { ...arm('M-10 -47 Q18 -36', 42, -52), swing: [-10, -47, 4] },
  ),
  figure(
    'losing',
    [15, 9, -2],
    [...eyes(0, 1, 2), lines('M-7 -8 L1 -12 M21 -8 L14 -12'), mouth('M2 19 C2 8 14 8 14 19 Q8 17 2 19 Z'), SWEAT],
    arm('M-13 -46 Q-20 -36', -14, -24),
  ),
];
