export type Theme = 'day' | 'sunset' | 'night';

/** Colours are hex, but for `sky` and `water`. */
export interface Palette {
  /** Any CSS colour. The sky's gradient is mixed from it. */
  readonly sky: string;
  /** Any CSS colour. The waves and every depth tint are mixed from it. */
  readonly water: string;
  /** What the sky fades to at the horizon. */
  readonly haze: string;
  /** The sun or moon, foam, rays and the lit side of clouds. */
  readonly light: string;
  /** What the water brightens to under the surface. */
  readonly shallows: string;
  /** What the water darkens to, and the colour of shadows. */
  readonly deep: string;
  readonly sand: string;
  readonly cloud: string;
  /** How far the shore fades into the sky's colour, from 0 to 1. */
  readonly dusk: number;
  /** The sun's or moon's height above the waterline and its radius, in stage units. */
  readonly sun: readonly [height: number, radius: number];
  /** Shows the moon and stars in place of the sun. */
  readonly starry?: boolean;
}

export const PALETTES: Record<Theme, Palette> = {
  day: {
    sky: '#38a8f5',
    water: '#129fdb',
    haze: '#e2fbff',
    light: '#fffbdc',
    shallows: '#6ff5e4',
    deep: '#123c9e',
    sand: '#ffe6a6',
    cloud: '#fff',
    dusk: 0.12,
    sun: [132, 27],
  },
  sunset: {
    sky: '#7352c7',
    water: '#2f7fd6',
    haze: '#ff9f78',
    light: '#ffeeb0',
    shallows: '#e6b8e6',
    deep: '#3a2090',
    sand: '#ffd2ae',
    cloud: '#ffc4ab',
    dusk: 0.4,
    sun: [58, 46],
  },
  night: {
    sky: '#0e1550',
    water: '#1763bd',
    haze: '#4a6ccc',
    light: '#dff4ff',
    shallows: '#35bfe0',
    deep: '#14146e',
    sand: '#8fabe6',
    cloud: '#6f83cf',
    dusk: 0.56,
    sun: [128, 26],
    starry: true,
  },
};
