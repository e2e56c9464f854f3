import type { Arrangement, Prop, Scenery } from '../place.js';
import { glow, layer } from '../sketch.js';
import { CHIMNEY, SMOKE, VENT, WALL, WHALE } from './landmarks.js';
import { BLUE_WORMS, PEN, plankton, ROCK, WORMS } from './props.js';
import { BUOY, CRAGS, LAMP, LAVA, VOLCANO } from './shore.js';

const TEAL = glow('#18b8d8', 0.55);
const VIOLET = glow('#7840f0', 0.55);
const EMBER = glow('#ff7030', 0.6);
const ROSE = glow('#ff3870', 0.3);
const SPARKS = plankton('#58e8ff', 1);
const MOTES = plankton('#b890ff', 4);

function garden(first: Prop, second: Prop): Arrangement {
  return [
    [first, 36, -86, 1.1],
    [ROCK, 16, -30, 1.4],
    [PEN, 104, -30, 1.1],
    [ROCK, 100, 14, 1],
    [second, 34, 26, 0.85],
    [first, 186, 20, 1.05],
    [ROCK, 226, 26, 0.45],
  ];
}

export const SCENERY: Scenery = {
  seed: 'trench',
  backdrop: [
    { kind: 'sky', hills: CRAGS },
    { kind: 'water' },
    layer(1, 0, [VIOLET, 0.22, -80, 2.3], [TEAL, 0.52, -60, 2.5], [VIOLET, 0.79, -80, 2.3]),
    layer(0, 0, [WALL, 0, 400, 4], [WALL, 1, 410, -4]),
    layer(0.2, 0, [SPARKS, 0.08, 0, 1], [SPARKS, 0.92, 10, -1]),
    layer(0.5, 0.4, [MOTES, 0.36, 0, 1.2], [SPARKS, 0.68, -30, -1.2]),
    {
      kind: 'ridge',
      shade: 0.2,
      height: 64,
      scatter: [ROCK],
      landmarks: [
        [CHIMNEY, 0.31, 10, 0.9],
        [CHIMNEY, 0.72, 10, -0.75],
      ],
    },
    layer(1, 0, [SMOKE, 0.125, -160, 2.1], [SMOKE, 0.86, -184, -2]),
    layer(1, 0, [EMBER, 0.125, -160, 0.8], [VENT, 0.125, 0, 1.35], [EMBER, 0.86, -190, 0.9], [VENT, 0.86, 0, -1.55]),
    {
      kind: 'seabed',
      scatter: [ROCK, PEN, ROCK],
      left: garden(WORMS, BLUE_WORMS),
      right: garden(BLUE_WORMS, WORMS),
      boulders: [ROCK],
      silt: '#080820',
      gleam: '#2c68a0',
    },
    layer(1, 0.26, [WHALE, 0.5, 22, 1]),
    layer(1, 0, [ROSE, 0.13, -50, 1.1], [ROSE, 0.97, -30, 1], [SPARKS, 0.22, 66, 0.6], [MOTES, 0.78, 66, 0.6]),
    // Only an upright field has sand down here.
    layer(1, 0, [SPARKS, 0.4, 190, 1.3], [MOTES, 0.6, 290, 1.3]),
  ],
  clouds: [
    [0.7, 0.2, 0.66],
    [0.9, 0.62, 0.62],
  ],
  islands: [
    { prop: BUOY, bounds: [-32, -80, 32, 2], x: 0.12, y: 16, parallax: 9, lamp: { colour: LAMP, x: 0, y: -49 } },
    { prop: VOLCANO, bounds: [-118, -128, 120, 2], x: 0.82, y: 5, parallax: 5, lamp: { colour: LAVA, x: -2, y: -76 } },
  ],
  weeds: [
    [90, 0.25],
    [90, 0.76],
  ],
  vents: [0.125, 0.86],
};
