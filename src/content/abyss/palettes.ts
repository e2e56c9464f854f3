import type { Palette, Theme } from '../place.js';

/** No daylight gets down here, so the themes differ only above the water and just under it. */
const DEPTHS = {
  water: '#070b26',
  deep: '#02030f',
  sand: '#202a60',
  weed: [
    ['#30d8d0', '#142860'],
    ['#b0fff0', '#205090'],
  ],
} as const;

export const PALETTES: Record<Theme, Palette> = {
  day: {
    ...DEPTHS,
    sky: '#0c1430',
    haze: '#2c5874',
    light: '#80c0d0',
    shallows: '#14487c',
    cloud: '#344c70',
    dusk: 0.3,
    sun: [124, 20],
  },
  sunset: {
    ...DEPTHS,
    sky: '#140c2c',
    haze: '#782c58',
    light: '#f08870',
    shallows: '#402c7c',
    cloud: '#54305c',
    dusk: 0.36,
    sun: [52, 30],
  },
  night: {
    ...DEPTHS,
    sky: '#030414',
    haze: '#1c2860',
    light: '#a0e0f8',
    shallows: '#103874',
    cloud: '#242c5c',
    dusk: 0.44,
    sun: [128, 26],
    starry: true,
  },
};
