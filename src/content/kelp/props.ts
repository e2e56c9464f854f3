import type { Prop } from '../place.js';
import { boulder, move, noise, repeat, starfish } from '../sketch.js';

const BLADE = 'M0 0Q16-22 46-15T100-20Q84 12 52 9T0 0';
const BLADE_LIGHT = 'M0 0Q16-22 46-15T100-20Q78 0 48-4T0 0';

/**
 * Giant kelp, to be drawn at four times its size. It hangs from the surface at y = -100, where it spreads into a
 * canopy, and is long enough for the seabed of the deepest field to hide its end.
 */
function kelp(blade: number, seed: number): [stipe: string, atEachJoint: (path: string) => string] {
  const step = blade * 34;
  const count = 264 / step;
  const joint = (i: number): [number, number] => [
    6 * Math.sin((i * step) / 19 + seed) + 20 / (1 + (i * step) / 9),
    i * step - 95,
  ];
  const grow = (path: string, i: number): string => {
    const side = i % 2 ? -1 : 1;
    const lift = Math.min(i / 5, 1) * (0.6 + noise(i + seed) * 0.6) - 0.2;
    return move(path, ...joint(i), side * blade * (0.8 + noise(i * seed) * 0.45), -side * lift);
  };
  return ['M' + repeat(count, (i) => move('0 0', ...joint(i))), (path) => repeat(count, (i) => grow(path, i))];
}

function silhouette(blade: number, seed: number, colour: string): Prop {
  const [stipe, along] = kelp(blade, seed);
  return [
    [stipe, colour, 0.8],
    [along(BLADE), colour],
  ];
}

function golden(blade: number, seed: number): Prop {
  const [stipe, along] = kelp(blade, seed);
  return [
    [along(BLADE), '#e0a818 #84901c'],
    [along(BLADE_LIGHT), '#ffe454 #ccc830'],
    [stipe, '#b89420', 1.1],
    // The floats
    [along('M0 0Q14-18 21-7T0 0'), '#fff4a0'],
  ];
}

export const KELP = golden(0.25, 1);
export const YOUNG_KELP = golden(0.19, 4);
export const MIDDLE_KELP = silhouette(0.21, 5, '#02484058');
export const FAR_KELP = silhouette(0.16, 2, '#02484028');

/** The tips of the forest, lying on the surface. */
const raft = (path: string): string => repeat(7, (i) => move(path, i * 22 - 70, noise(i) * 5, i % 2 ? 0.4 : -0.36));
export const RAFT: Prop = [
  [raft(BLADE), '#b89420'],
  [raft(BLADE_LIGHT), '#f0d44c'],
];

function urchin(spine: string, body: string, shine: string): Prop {
  const spines = repeat(17, (i) => move(`M-3 0L0-${28 + (i % 2) * 6} 3 0`, 0, -11, 1, (i - 8) * 0.26));
  return [
    [spines, spine],
    ['M-3-11l6 0', body, 27],
    [repeat(11, (i) => move(`M0-5L0-${13 + (i % 2) * 5}`, 0, -10, 1, i * 0.571)), shine, 1.6],
  ];
}

export const URCHIN = urchin('#7c38c0', '#542490', '#c088f4');
export const RED_URCHIN = urchin('#d83860', '#98204c', '#ff8ca0');
export const STAR = starfish('#ff8030');
export const PINK_STAR = starfish('#ff6090');
export const ROCK = boulder('#34545c', '#587c7c', '#98c060');
export const PINK_ROCK = boulder('#34545c', '#587c7c', '#e0a0b4');

const tuft = (path: string): string => repeat(7, (i) => move(path, 0, 0, 0.5 + noise(i) * 0.3, i * 0.3 - 2.4));

export const DULSE: Prop = [
  [tuft(BLADE), '#c84458'],
  [tuft(BLADE_LIGHT), '#f48478'],
];

export const TANGLE: Prop = [
  [tuft(BLADE), '#6c9c2c'],
  [tuft(BLADE_LIGHT), '#c4d850'],
];
