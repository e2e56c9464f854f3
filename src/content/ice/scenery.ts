import type { Arrangement, Prop, Scenery } from '../place.js';
import { layer } from '../sketch.js';
import { ANCHOR, ANEMONE, CRYSTAL, GOLD_ANEMONE, ROCK, SPIRES, STAR } from './props.js';
import { AURORA, BERG, BULK, FAR_BULK, PEAKS, SHELF, SHELF_FOOT } from './shore.js';

function garden(first: Prop, second: Prop): Arrangement {
  return [
    [CRYSTAL, 36, -84, 1.1],
    [ROCK, 20, -30, 1.4],
    [CRYSTAL, 150, -10, 1],
    [first, 92, -44, 1],
    [ROCK, 106, 12, 1.1],
    [ROCK, 8, 24, 1.1],
    [STAR, 104, 4, 0.9],
    [second, 204, 18, 1],
    [CRYSTAL, 250, 22, 0.5],
  ];
}

export const SCENERY: Scenery = {
  seed: 'polar',
  backdrop: [
    { kind: 'sky', hills: PEAKS },
    layer(0, 0, [AURORA, 0.3, -122, 1], [AURORA, 0.72, -108, -1.15]),
    { kind: 'water' },
    layer(0, 0.18, [BERG, 0.37, -38, -0.36], [BERG, 0.66, -36, 0.46]),
    layer(
      0,
      0.1,
      [FAR_BULK, 0.37, 100, -1],
      [FAR_BULK, 0.66, 130, 1.3],
      [FAR_BULK, -0.04, 560, 5.6],
      [FAR_BULK, 1.04, 620, -6.2],
    ),
    {
      kind: 'ridge',
      shade: 0.4,
      height: 80,
      scatter: [ROCK, CRYSTAL, ROCK],
      landmarks: [
        [SPIRES, 0.3, 0, 0.9],
        [ANCHOR, 0.56, -22, 1],
        [SPIRES, 0.78, 10, -1.1],
      ],
    },
    {
      kind: 'ridge',
      shade: 0.6,
      height: 40,
      scatter: [CRYSTAL, ROCK, ROCK],
      landmarks: [
        [SPIRES, 0.02, 0, 1],
        [SPIRES, 0.98, 0, -1],
      ],
    },
    { kind: 'rays' },
    layer(0, 0.1, [BULK, 0.13, 270, 2.7], [SHELF_FOOT, 1, 220, -2.2]),
    layer(0, 0.03, [BERG, 0.13, -6, 0.98], [SHELF, 1, -8, -1.1]),
    {
      kind: 'seabed',
      scatter: [CRYSTAL, ROCK, GOLD_ANEMONE, ROCK, CRYSTAL, STAR, ANEMONE],
      left: garden(ANEMONE, GOLD_ANEMONE),
      right: garden(GOLD_ANEMONE, ANEMONE),
      boulders: [ROCK],
      silt: '#5878c8',
      gleam: '#fff',
    },
  ],
  clouds: [],
  islands: [],
  weeds: [
    [130, 0.04],
    [130, 0.95],
    [80, 0.27],
    [80, 0.75],
  ],
  vents: [0.2, 0.52, 0.86],
};
