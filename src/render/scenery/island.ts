import type { Island } from '../../content/place.js';
import { bake, type Sprite } from '../bitmap.js';
import { mix } from './colours.js';
import type { Landscape } from './landscape.js';
import { glow, place } from './shapes.js';

/** Anchored where it meets the sea. */
export function bakeIsland({ unit, room, sky, haze, dusk }: Landscape, { prop, bounds, lamp }: Island): Sprite {
  const tint = (colour: string): string => (colour === lamp?.colour ? colour : mix(colour, mix(sky, haze, 0.3), dusk));
  return bake(bounds, unit * Math.sqrt(room) * 0.92, (context) => {
    place(context, prop, 0, 0, 1, tint);
    if (lamp) glow(context, lamp.colour, dusk * 1.5, lamp.x, lamp.y, 30);
  });
}
