import { bake, type Bounds, type Sprite } from '../bitmap.js';
import { mix } from './colours.js';
import { glow, place, type Prop } from './shapes.js';
import type { Stage } from './stage.js';

const LAMP = '#ffe98a';

const LIGHTHOUSE: Prop = [
  ['M-104 0l12-12 16-2 12-16q60-20 112-2l14 16 20 3L96 0', '#d8bcb0'],
  ['M48-32l14 16 20 3L96 0H34l8-12-8-20M-22-30l6 16-8 14h26l-6-30M-62-28l2 16-10 12h20l-4-28', '#9c8cb8'],
  ['M-70-26q14-18 62-18t62 16q-12 6-22 0-14 8-28 1-16 7-32 0-20 7-42 1', '#62c47c'],
  // Cottage
  ['M-42-37v-15h30v15', '#fff6e6'],
  ['M-46-51l7-11h24l7 11M-22-60v-7h4v7', '#e8695f'],
  // Tower
  ['M2-37l5-54h15l5 54', '#fff6e6'],
  ['M3-48l1-11 20-4 2 12M5-70l1-10 16-3 2 10M5-103l9-10 10 10', '#e8695f'],
  ['M18-91h4l5 54h-7', '#34408040'],
  ['M8-92v-11h13v11M-36-42v-6h5v6M-25-42v-6h5v6', LAMP],
  ['M4-91h21', '#56608e', 3],
  ['M-46-38h0m-8 3h0M36-37h0m8 3h0', '#3da572', 12],
  ['M-106 0H98', '#fffa', 2.5],
];

const PALMS: Prop = [
  ['M-64 0q56-26 128 0', '#ffe3a6'],
  ['M-4-12q0-24-12-42M8-12q4-16 16-26', '#b08868', 3.5],
  [
    'M-16-54q-18-4-26 12 0-22 22-16-8-8-18-6 16-10 23 6 6-16 22-10-12 2-16 10 20-2 22 16-10-12-27-12' +
      'M24-38q-10-2-16 6 0-14 14-10 0-10-8-10 12-2 12 9 10-10 20 0-10-2-14 2 12 4 10 14-6-10-18-11',
    '#3da572',
  ],
  ['M-16-13h0m10-3h0m12 2h0', '#62c47c', 11],
];

/** The lighthouse's island and the palms', anchored where they meet the sea. */
export function bakeIslands({ unit, room, sky, haze, dusk }: Stage): readonly [Sprite, Sprite] {
  const tint = (colour: string): string => (colour === LAMP ? colour : mix(colour, mix(sky, haze, 0.3), dusk));
  const island = (prop: Prop, bounds: Bounds): Sprite =>
    bake(bounds, unit * Math.sqrt(room) * 0.92, (context) => {
      place(context, prop, 0, 0, 1, tint);
      if (prop === LIGHTHOUSE) glow(context, LAMP, dusk * 1.5, 14, -97, 30);
    });
  return [island(LIGHTHOUSE, [-108, -126, 100, 3]), island(PALMS, [-66, -72, 66, 3])];
}
