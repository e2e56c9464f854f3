import type { Prop } from '../place.js';
import { group, noise, repeat, times } from '../sketch.js';

/** A curtain of light: many faint sheets that rise in rays, violet high up and green along the hem. */
export const AURORA: Prop = times(12, (sheet) => {
  const edge = (i: number, height: number): string => {
    const hem = 17 * Math.sin(i / 9) + 7 * Math.sin(i / 4.3) - i * 0.2;
    return `${i * 8 - 360} ${hem - height * Math.sin((i / 90) * Math.PI) ** 0.7} `;
  };
  const height = 130 * (1 - sheet / 12) ** 1.6;
  const rays = repeat(180, (i) => edge(i / 2, height * (0.62 + noise(i) * 0.24 + noise(i >> 2) * 0.14)));
  const hem = repeat(46, (i) => edge(90 - i * 2, sheet < 3 ? 34 : sheet * 1.5 - 18));
  return ['M' + rays + hem, sheet < 3 ? '#d868ff20' : sheet < 9 ? '#20ffa024' : '#c8ffe038'];
});

export const PEAKS: Prop = [
  ['M-190 0l70-36 24 10 56-42 44 34 30-14L190 0', '#fff'],
  ['M-40-68l44 34 30-14L190 0H60L30-30 24 0h-50l-16-30 8-12M-120-36l24 10 16 26h-34', '#4870c8'],
];

export const BERG: Prop = [
  ['M-112 8l14-46 26-10 22-52 26-22 24 34 20-10 26 44 34 12L104 8', '#fff #d0f0ff'],
  [
    'M-24-122l24 34-8 36L12 8h-44l10-56-10-30M20-98l26 44 34 12L104 8H48L28-40M-72-48l8 26-10 30h-18',
    '#b0d4f8 #78b8e8',
  ],
  ['M46-54l34 12L104 8H72L62-26M-8-52L12 8h-24', '#6c9ce0'],
];

/** What lies under a berg, with the waterline at y = -100. */
export const BULK: Prop = [
  ['M-40-100l-14 20 4 24 14 14 6 22L-10 0 6-14l14-4 12-26 16-14 4-22-14-20', '#e8ffffe8 #80e0ff80'],
  ['M4-100l10 26-10 30 2 30 14-4 12-26 16-14 4-22-14-20M-50-56l20-8 8 30L-10 0l-20-20-6-22', '#3890e078 #2c70c860'],
  ['M-40-100l-14 20 24 16 12-36M-14-72L4-44l-18 20', '#ffffff50 #ffffff08'],
];

export const FAR_BULK: Prop = [[BULK[0]![0], '#d8fcff50 #80e0ff10']];

const PENGUIN: Prop = [
  ['M-8 0l5 0m6 0l6 0', '#ff9c30', 3],
  ['M-10-1Q-16-16-8-30-9-43 1-43T9-30Q16-14 10-1M-8-29Q-20-20-19-11L-9-19M8-29Q20-24 21-15L10-19', '#1c2444'],
  ['M-6-2Q-11-16-3-28-5-38 2-38T7-28Q14-14 8-2', '#fff'],
  ['M-3-28q5 6 10 0-5-2-10 0', '#ffd860'],
  ['M5-35l10 3-10 2', '#ff9c30'],
  ['M2-35l0 0', '#1c2444', 2.6],
];

/** It runs out to the right from the edge of the picture. */
export const SHELF: Prop = [
  ['M-9 8V-100l84 4 12 18 4 30 150 6 14 18 4 32', '#d0f0ff #88ccf0'],
  [
    'M20-98l8 50-6 56h20l4-60-4-46M70-96l17 18 4 30-8 56H66l8-50M130-46l6 54h18l-4-54M200-44l-4 52h16l4-52M241-42l14 18 4 32h-22',
    '#88b8ec #5898dc',
  ],
  [
    'M-9-106q50-6 86 6l8 16q-12 6-20-3l-5 14-5-14q-16 4-28-2l-4 16-5-16-27 2M80-52q90-6 164 6l6 12-20 1-4 12-4-12q-24 3-44-2l-4 14-5-14q-24 4-50-1l-4 10-4-10-25-2',
    '#fff',
  ],
  ...group([PENGUIN, 112, -48, 1.1], [PENGUIN, 142, -47, -0.62], [PENGUIN, 178, -46, 1], [PENGUIN, 222, -43, 1.05]),
];

/** The underside of a shelf, hung with icicles, with the waterline at y = -100. */
export const SHELF_FOOT: Prop = [
  [
    'M-5-100H130l-6 18-10 4-4 16-5-14-15 6-5 26-6-22-15 6-6 36-7-30-13 8L30 0l-7-36-12 6-6 36-10-20',
    '#e8ffffe8 #80e0ff88',
  ],
  ['M85-44l5-26-2-30h-6M58-24l6-36-2-40h-7M30 0l8-46-2-54h-8M5 6l6-36-1-70H2', '#3890e060'],
];
