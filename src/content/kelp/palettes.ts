import type { Palette, Theme } from '../place.js';

const weed = [
  ['#c8b030', '#4c8428'],
  ['#ffe668', '#8cb038'],
] as const;

export const PALETTES: Record<Theme, Palette> = {
  day: {
    sky: '#58b4e4',
    water: '#0c9880',
    haze: '#f0fce4',
    light: '#fcffc8',
    shallows: '#a4f090',
    deep: '#044058',
    sand: '#f0dca0',
    cloud: '#fff',
    dusk: 0.1,
    sun: [132, 27],
    weed,
  },
  sunset: {
    sky: '#a05c9c',
    water: '#147c70',
    haze: '#ffb068',
    light: '#ffe498',
    shallows: '#e8e060',
    deep: '#18304c',
    sand: '#e0b888',
    cloud: '#ffcca4',
    dusk: 0.32,
    sun: [76, 40],
    weed,
  },
  night: {
    sky: '#081c3c',
    water: '#0a5458',
    haze: '#2c7484',
    light: '#dcffec',
    shallows: '#38c0a0',
    deep: '#04203c',
    sand: '#6c9c9c',
    cloud: '#4c8098',
    dusk: 0.52,
    sun: [128, 26],
    starry: true,
    weed,
  },
};
