import type { Prop } from '../place.js';
import { boulder, move, noise, repeat, starfish } from '../sketch.js';

export const ROCK = boulder('#3c5488', '#607cb0', '#eaf8ff');
export const STAR = starfish('#f05868');

const shards = (path: string): string =>
  repeat(5, (i) => move(path, (i - 2) * 9, 0, 1 - Math.abs(i - 2) * 0.24, (i - 2) * 0.34));

/** Ice that grows on the seabed. */
export const CRYSTAL: Prop = [
  [shards('M-7 0l-5-76L0-100l12 24L7 0'), '#b0ecff #58a8e8'],
  [shards('M-7 0l-5-76L0-100 0 0'), '#fff #a0dcf8'],
];

function anemone(stalk: string, crown: string): Prop {
  const arms = (path: string): string =>
    repeat(9, (i) => move(path, i * 2 - 8, -16, 1 + noise(i) * 0.45, (i - 4) * 0.32));
  return [
    ['M-15 0q4-10 2-20h26Q11-10 15 0 0 5-15 0', stalk],
    [arms('M0 0q-5-16 2-28'), crown, 5],
    [arms('M2-28l0 0'), '#fff', 5],
  ];
}

export const ANEMONE = anemone('#d84868', '#ff8c90');
export const GOLD_ANEMONE = anemone('#e09838', '#ffd868');

// The landmarks are silhouettes: black stands for their shade, and white for what catches the light.
export const SPIRES: Prop = [
  ['M-100 50l26-110 22 26 34-116 30 80 20-34 26 70 18-18L104 50', '#000'],
  ['M-18-150l-34 116 28-30M32-104L12-70l14 20M-74-60L-88 0l16-22', '#fff'],
];

export const ANCHOR: Prop = [
  [
    move('M0-4L0-120M-32-102l64 0M-56-48Q-46 0 0 0T56-48M-66-34l10-18 16 14M66-34L56-52l-16 14', 0, 0, 1, 0.3),
    '#000',
    11,
  ],
  ['M36-116a13 13 0 1 1 1 .3', '#000', 6],
];
