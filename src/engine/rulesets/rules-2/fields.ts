import type { Field, FieldId, Profile } from '../../fields.js';

const DESKTOP: Profile = { spriteScale: 1, hudScale: 1, thumbRoom: 0, trafficCap: 24 };
const MOBILE: Profile = { spriteScale: 0.8, hudScale: 1.15, thumbRoom: 165, trafficCap: 22 };

export const FIELDS: Readonly<Record<FieldId, Field>> = {
  desktop: {
    ...DESKTOP,
    id: 'desktop',
    width: 1280,
    height: 720,
    footer: 0,
    waterline: 204,
    laneEdges: [0.34, 0.44, 0.56, 0.68, 0.82, 0.95],
    density: 1.05,
    swimScale: 1,
    lineScale: 1,
    swingScale: 1,
  },
  'mobile-wide': {
    ...MOBILE,
    id: 'mobile-wide',
    width: 960,
    height: 540,
    footer: 0,
    waterline: 164,
    laneEdges: [0.35, 0.45, 0.57, 0.69, 0.82, 0.95],
    density: 1.05,
    swimScale: 0.8,
    lineScale: 0.75,
    swingScale: 1,
  },
  // Deep enough for the lanes to fill 55% of a phone's whole screen.
  'mobile-tall': {
    ...MOBILE,
    id: 'mobile-tall',
    width: 480,
    height: 820,
    footer: 100,
    waterline: 190,
    laneEdges: [0.25, 0.38, 0.52, 0.66, 0.81, 0.95],
    density: 0.89,
    swimScale: 0.66,
    lineScale: 1.13,
    swingScale: 0.46,
  },
};
