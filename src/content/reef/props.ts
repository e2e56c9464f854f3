import type { Prop } from '../place.js';

/** Path data for a branch and all that forks from it. */
function branch(x: number, y: number, angle: number, length: number, forks: number): string {
  const toX = x + Math.sin(angle) * length;
  const toY = y - Math.cos(angle) * length;
  const fork = (turn: number, share: number): string =>
    forks ? branch(toX, toY, angle * 0.8 + turn, length * share, forks - 1) : '';
  return `M${x} ${y}Q${x + (toX - x) * 0.8} ${y + (toY - y) * 0.35} ${toX} ${toY}${fork(-0.4, 0.84)}${fork(0.44, 0.72)}`;
}

function bush(leans: readonly number[], length: number, forks: number): string {
  return leans.map((lean) => branch(0, 0, lean, length - Math.abs(lean) * 10, forks)).join('');
}

const ANTLERS = bush([-0.75, 0, 0.8], 36, 2);
const VEINS = bush([-0.8, 0, 0.8], 29, 3);

export const STAGHORN: Prop = [
  [ANTLERS, '#ff5c9a', 8],
  [ANTLERS, '#ffa6c6', 3],
];

export const FAN: Prop = [
  [VEINS, '#9868e8', 19],
  [VEINS, '#dca8ff', 1.8],
];

export const SPONGE: Prop = [
  ['M-10 0q0-40-4-74h24Q6-36 10 0M-22 0q0-22-14-42l20-6Q-8-24-6 0M6 0q8-24 10-54l20 4Q24-24 22 0', '#ffdc58'],
  ['M3-74h7Q6-36 10 0H1q4-40 2-74M29-52l7 2Q24-24 22 0h-7M-22-46l6-2Q-8-24-6 0h-7', '#ffa050'],
  ['M-10-74H6M-32-43l12-4M20-54l12 3', '#fff6b8', 9],
  ['M-8-74H4M-31-43l10-3M21-54l10 3', '#b0644e', 4],
];

export const BRAIN: Prop = [
  ['M-30 0c-8-46 68-46 60 0Q0 6-30 0', '#4fcfae'],
  ['M-30-6c0-36 50-36 54-12Q4-2-30-6', '#92f0c4'],
  ['M-22-6q-2-10 6-10t2-9M-10-2q6-4 3-11t5-8 2-8M3-3q-2-10 6-10t4-11M15-2q8-2 6-13', '#2fa59e', 2.4],
];

export const GRASS: Prop = [
  ['M-8 0q-4-20-18-30Q-10-26-4-10q-2-24-8-42Q2-38 2-12q4-22 16-32Q8-26 8-8q6-12 18-14Q14-14 10 0', '#58d08e'],
];

export const ROCK: Prop = [
  ['M-54 0q-4-20 8-36 8-20 34-22 30-4 46 10Q54-30 56 0 0 10-54 0', '#4c5cb0'],
  ['M-52-10q-2-14 6-26 8-20 34-22 30-4 46 10l-6 22L2-12l-24-4z', '#7484cc'],
  ['M-46-36q8-20 34-22 30-4 46 10-14 10-36 8t-44 4', '#a4b8e8'],
  ['M-30-26h0m8 3h0m34-6h0M34-12h0', '#4c5cb0', 4],
];

// The landmarks are silhouettes: black stands for their shade, and white for what catches the light.
export const CRAG: Prop = [
  [
    'M-90 50l22-78q-10-10 2-20l6-50q-14-12 2-22l8-40q30-22 62-8 12 10 2 20l8 40q30-6 44 6 6 10-6 16l8 40q26-2 32 12L124 50',
    '#000',
  ],
  [
    'M-50-160q30-22 62-8 6 5 5 10-34 8-67-2M0-104q40-14 66-2l2 7q-34 5-68-5M36-46q48-10 64 12-32 2-64-12M-62-100q24-8 44 4-20 4-44-4',
    '#fff',
  ],
];

export const ARCH: Prop = [
  [
    'M-136 50l26-84q-8-14 8-24l10-42q20-30 62-36 50-14 88 8 26 4 30 24l-4 14 22 34q20 2 20 18l30 88H62Q66-86 0-94-58-90-66 50',
    '#000',
  ],
  ['M-92-100q20-30 62-36 50-14 88 8-50-6-84 4t-66 24', '#fff'],
];

export const WRECK: Prop = [
  ['M-90 20q-20-30-16-72l42 6 4 16 54 6 6 12 8-12 50-4 30-14Q80 0 50 20', '#000'],
  ['M-30-26l22-108M-44-112l64 16M36-26l12-58M30-70l30 8M84-40l32-16', '#000', 5],
  ['M-40-110l56 14q-2 20-12 34l-8-12-10 10-8-14-18 4q6-18 0-36', '#000'],
  ['M-78-22h0m26 8h0m26 4h0m50 2h0', '#fff', 9],
];
