import type { Arrangement, Layer, Prop, Scenery } from '../place.js';
import { layer } from '../sketch.js';
import {
  DULSE,
  FAR_KELP,
  KELP,
  MIDDLE_KELP,
  PINK_ROCK,
  PINK_STAR,
  RAFT,
  RED_URCHIN,
  ROCK,
  STAR,
  TANGLE,
  URCHIN,
  YOUNG_KELP,
} from './props.js';
import { HEADLAND, HILLS, OTTER, STACK } from './shore.js';

/** Plants at shares of the width; a negative share mirrors one. */
function grove(plant: Prop, haze: number, ...shares: number[]): Layer {
  return layer(0, haze, ...shares.map((x) => [plant, Math.abs(x), 400, x < 0 ? -4 : 4] as const));
}

function garden(urchin: Prop, other: Prop, star: Prop, weed: Prop): Arrangement {
  return [
    [weed, 100, -40, 1.1],
    [ROCK, 30, -36, 1.4],
    [other, 44, -112, 0.9],
    [PINK_ROCK, 130, 6, 1.15],
    [ROCK, 20, 22, 1.25],
    [star, 126, -10, 1.15],
    [urchin, 210, 18, 1.15],
    [other, 254, 24, 0.7],
    [urchin, 88, 28, 0.85],
  ];
}

export const SCENERY: Scenery = {
  seed: 'forest',
  backdrop: [
    { kind: 'sky', hills: HILLS },
    { kind: 'water' },
    layer(0, 0.14, [HEADLAND, 0, -40, 0.8], [HEADLAND, 1, -36, -1.15], [RAFT, 0.2, -26, 1], [RAFT, 0.78, -25, -1]),
    grove(FAR_KELP, 0, 0.33, 0.47, -0.67),
    { kind: 'ridge', shade: 0.42, height: 70, scatter: [TANGLE, ROCK], landmarks: [] },
    grove(MIDDLE_KELP, 0, 0.22, -0.78),
    { kind: 'ridge', shade: 0.62, height: 36, scatter: [ROCK, TANGLE, URCHIN], landmarks: [] },
    { kind: 'rays' },
    grove(YOUNG_KELP, 0.5, 0.135, -0.87),
    grove(KELP, 0.05, 0.035, -0.965),
    {
      kind: 'seabed',
      scatter: [TANGLE, URCHIN, ROCK, DULSE, STAR, TANGLE, RED_URCHIN],
      left: garden(URCHIN, RED_URCHIN, STAR, DULSE),
      right: garden(RED_URCHIN, URCHIN, PINK_STAR, TANGLE),
      boulders: [ROCK, PINK_ROCK],
      silt: '#78844c',
    },
    layer(1, 0.1, [STAR, 0.3, 66, 0.8], [PINK_STAR, 0.73, 74, -0.7]),
  ],
  clouds: [
    [0.55, 0.36, 0.76],
    [0.8, 0.66, 0.68],
  ],
  islands: [
    { prop: STACK, bounds: [-44, -92, 44, 3], x: 0.66, y: 3, parallax: 4 },
    { prop: OTTER, bounds: [-52, -43, 60, 5], x: 0.21, y: 17, parallax: 10 },
    { prop: OTTER, bounds: [-52, -43, 60, 5], x: 0.77, y: 18, parallax: 11 },
  ],
  weeds: [
    [190, 0.015],
    [190, 0.985],
    [110, 0.26],
    [110, 0.75],
  ],
  vents: [0.18, 0.6, 0.88],
};
