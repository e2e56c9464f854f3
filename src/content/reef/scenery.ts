import type { Arrangement, Prop, Scenery } from '../place.js';
import { ARCH, BRAIN, CRAG, FAN, GRASS, ROCK, SPONGE, STAGHORN, WRECK } from './props.js';
import { HILLS, LAMP, LIGHTHOUSE, PALMS } from './shore.js';

function garden(first: Prop, second: Prop, third: Prop): Arrangement {
  return [
    [first, 40, -108, 1.3],
    [ROCK, 16, -44, 1.4],
    [second, 128, -26, 1.3],
    [BRAIN, 70, -40, 1.1],
    [ROCK, 112, 10, 1.1],
    [ROCK, 16, 20, 1.3],
    [third, 220, 12, 1],
    [BRAIN, 166, 20, 0.8],
    [first, 70, 24, 0.55],
  ];
}

const CREST = [STAGHORN, GRASS, ROCK, GRASS, ROCK, STAGHORN, ROCK, GRASS, ROCK, GRASS];

export const SCENERY: Scenery = {
  seed: 'lagoon',
  backdrop: [
    { kind: 'sky', hills: HILLS },
    { kind: 'water' },
    {
      kind: 'ridge',
      shade: 0.42,
      height: 88,
      scatter: CREST,
      landmarks: [
        [ARCH, 0.27, 0, 0.9],
        [CRAG, 0.85, 10, -0.7],
        [WRECK, 0.62, -26, 1.1],
      ],
    },
    {
      kind: 'ridge',
      shade: 0.6,
      height: 46,
      scatter: CREST,
      landmarks: [
        [CRAG, 0.02, -10, 1.25],
        [CRAG, 1, -10, -1.1],
      ],
    },
    { kind: 'rays' },
    {
      kind: 'seabed',
      scatter: [GRASS, STAGHORN, ROCK, GRASS, FAN, BRAIN],
      left: garden(FAN, STAGHORN, SPONGE),
      right: garden(STAGHORN, SPONGE, FAN),
      boulders: [ROCK],
    },
  ],
  clouds: [
    [0.5, 0.44, 0.72],
    [0.7, 0.14, 0.62],
    [0.95, 0.66, 0.56],
  ],
  islands: [
    { prop: PALMS, bounds: [-66, -72, 66, 3], x: 0.1, y: 5, parallax: 5 },
    {
      prop: LIGHTHOUSE,
      bounds: [-108, -126, 100, 3],
      x: 0.83,
      y: 9,
      parallax: 8,
      lamp: { colour: LAMP, x: 14, y: -97 },
    },
  ],
  weeds: [
    [210, 0.045],
    [210, 0.945],
    [96, 0.25],
    [96, 0.77],
  ],
  vents: [0.16, 0.57, 0.9],
};
