import type { Prop } from '../place.js';
import { boulder, move, noise, repeat } from '../sketch.js';

/** Strokes that shine: a faint halo, and a bright core. */
export function lit(path: string, colour: string, width: number): Prop {
  return [
    [path, colour + '14', width * 3 + 5],
    [path, colour + '30', width * 2 + 1],
    [path, colour, width],
  ];
}

export const ROCK: Prop = [
  ...boulder('#0c1030', '#1c2454', '#2c3c78'),
  ...lit('M-30-42h0m12-8h0m10 6h0M28-42h0m10 16h0', '#58e8ff', 2.2),
];

function worms(plume: string, core: string): Prop {
  const each = (path: string): string =>
    repeat(7, (i) => move(path, (i - 3) * 7, 0, (i % 2 ? 1 : -1) * (0.5 + noise(i + 3) * 0.55), (i - 3) * 0.16));
  return [
    [each('M0 0C-8-30 8-50 2-80'), '#e8e0ff #384080', 6],
    [each('M-2-34l4 0M0-52l5 0M0-68l5 0'), '#38408088', 1.4],
    ...lit(each('M2-82q-2-10 3-18'), plume, 9),
    [each('M2-84q-1-8 2-14'), core, 3.5],
  ];
}

export const WORMS = worms('#ff3870', '#ffe0d8');
export const BLUE_WORMS = worms('#28e0e8', '#e0ffff');

/** A sea pen: a feather of light. */
export const PEN: Prop = [
  ['M0 0Q-4-40 4-88', '#7858d8', 3],
  ...lit(
    repeat(9, (i) => move('M-18-10Q-10 0 0 0T18-10', i * 0.6 - 2, -24 - i * 7.5, Math.sin(i / 3.6 + 0.5))),
    '#a888ff',
    2.4,
  ),
];

/** A drift of living lights, each too small to be taken for a catch. */
export function plankton(colour: string, seed: number): Prop {
  const specks = (count: number, from: number): string =>
    repeat(count, (i) => {
      const x = noise(i + from) * 400 - 200;
      return `M${x} ${34 * Math.sin(x / 60 + seed) + (noise(i * 3 + from + 0.5) - 0.5) ** 3 * 420}h0`;
    });
  return [[specks(60, seed), colour + 'c0', 1.9], ...lit(specks(12, seed + 99), colour, 3.4)];
}
