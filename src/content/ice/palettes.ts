import type { Palette, Theme } from '../place.js';

const weed = [
  ['#c85888', '#6c3c88'],
  ['#ffa0b4', '#a8589c'],
] as const;

export const PALETTES: Record<Theme, Palette> = {
  // The polar day is a long twilight, dark enough for the aurora.
  day: {
    sky: '#0c1c60',
    water: '#1470b8',
    haze: '#4880d4',
    light: '#ffece4',
    shallows: '#8ce8f4',
    deep: '#102c74',
    sand: '#d4e4f4',
    cloud: '#88b4f4',
    dusk: 0.06,
    sun: [50, 22],
    weed,
  },
  sunset: {
    sky: '#2c1c68',
    water: '#3860ac',
    haze: '#e0709c',
    light: '#ffdcb0',
    shallows: '#c4c0f4',
    deep: '#24206c',
    sand: '#e0d0ec',
    cloud: '#f8b0c0',
    dusk: 0.34,
    sun: [42, 34],
    weed,
  },
  night: {
    sky: '#040a2c',
    water: '#104484',
    haze: '#1c4888',
    light: '#d8fff0',
    shallows: '#38c8c0',
    deep: '#08144c',
    sand: '#84a8d0',
    cloud: '#4c70ac',
    dusk: 0.52,
    sun: [128, 26],
    starry: true,
    weed,
  },
};
