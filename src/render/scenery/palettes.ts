export type Theme = 'day' | 'sunset' | 'night';

export interface Palette {
  readonly sky: string;
  readonly water: string;
}

export const PALETTES: Record<Theme, Palette> = {
  day: { sky: '#5bbdf5', water: '#17a5d6' },
  sunset: { sky: '#8a63c4', water: '#2a86c0' },
  night: { sky: '#111a4d', water: '#165a9e' },
};
