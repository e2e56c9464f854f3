import type { Prop } from '../place.js';
import { move, noise, repeat, times } from '../sketch.js';
import { lit } from './props.js';

export const CHIMNEY: Prop = [
  ['M-50 0l16-34 8-6 6-36 8-8 3-36h18l4 34 8 10 4 30 8-26h12l4 40L62 0', '#684068 #20204c'],
];

export const VENT: Prop = [
  ...CHIMNEY,
  ['M2-120h7l4 34 8 10 4 30L20 0H0l6-50M40-72h5l4 40L62 0H40M-20-76l16 4-17 4M-34-34l22 4-24 3', '#0a0c2499'],
  ...lit('M-7-120H7M35-72h8M-2-112l-3 22 5 12-8 22 3 14M38-62l-3 20 4 10', '#ff9440', 2.4),
];

/** Billows that are lit from below, and thin out as they rise. */
export const SMOKE: Prop = times(2, (pass) => {
  const puff = (i: number): string => {
    const radius = (3.4 + i * 1.1) * (1 - pass * 0.35);
    const x = (i * i) / 14 + (noise(i + pass * 7) - 0.5) * i * 1.8 - pass * i * 0.4;
    return `M${x} ${radius - 2 - i * 6}a${radius} ${radius} 0 1 1 .1 0z`;
  };
  return [repeat(16, puff), pass ? '#8878c800 #9878c048 #ffb070b0' : '#50489000 #50489080 #c06058c0'];
});

const spine = (i: number): number => -76 + (i - 2) ** 2 * 0.42 - Math.max(i - 10, 0) ** 2 * 1.1;
const ribs = (path: string): string => repeat(7, (i) => move(path, i * 21 - 56, spine(i), 1 - (i - 2) ** 2 * 0.02));
const BONE = '#e0f4ff #6888b8';

/** A whale's skeleton, with its skull to the left. */
export const WHALE: Prop = [
  [ribs('M0 0Q30 28 20 68'), '#2c3c68', 5],
  [ribs('M0 0Q-24 40 6 78'), BONE, 7],
  [repeat(17, (i) => move('M-6-6l4 0 4-8 4 8 2 0 0 12-14 0', i * 18 - 62, spine(i), 1.1 - i * 0.025, i * 0.03)), BONE],
  ['M228-36q4-26 38-30-2 20-16 30 16 8 20 28-34-2-42-24', BONE],
  // Baleen, jaw and skull
  [repeat(12, (i) => `M${i * 10 - 232} ${-50 - i * 1.6}l3 ${14 + 20 * Math.sin(i / 4.6)}`), '#6078a8', 3],
  ['M-92-30Q-130 4-196-4T-246-26', BONE, 11],
  ['M-72-84q-20-20-60-14-90 0-118 46-2 10 10 8 60-24 116-12 10 30 36 28 24-14 16-56', BONE],
  ['M-101-56l3 1', '#182048', 13],
  ['M-128-87q-50 0-84 18', '#7c94c0', 2.5],
];

const ledge = (i: number, reach: number): string =>
  `${Math.min(i * 9, reach) + noise(i + reach) * 13} ${i * 19 - 92 + noise(i) * 8}`;
const cliff = (reach: number): string => 'M-5-92' + repeat(15, (i) => `L${ledge(i, reach)}l1 3-4 5`) + 'H-5';

/** The wall of the trench, to be drawn at four times its size from the surface down, like a cliff on the left. */
export const WALL: Prop = [
  [cliff(24), '#10285400 #1c2460'],
  [cliff(11), '#1c508000 #4048a0', 1.2],
  [cliff(11), '#0c183c #0c0e30'],
  ...lit(
    repeat(14, (i) => `M${ledge(i + 1, 11)}m-3 1h0m${-2 - noise(i) * 5} ${noise(i + 5) * 9 - 4}h0m-2 4h0`),
    '#48f0c8',
    0.9,
  ).slice(1),
];
