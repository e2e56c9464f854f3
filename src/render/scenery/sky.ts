import type { Prop } from '../../content/place.js';
import { bake, gradient, type Context, type Sprite } from '../bitmap.js';
import { TAU } from '../paths.js';
import { fade, mix } from './colours.js';
import { band, glow, oval, place } from './shapes.js';
import { across, HORIZON, type Landscape } from './landscape.js';

const MOON: Prop = [['M-4-26A26 26 0 1 0 24 11 22 22 0 0 1-4-26', '']];
const STAR: Prop = [['M0-5Q0 0 5 0 0 0 0 5 0 0-5 0 0 0 0-5', '']];
const PUFFS: readonly (readonly [x: number, y: number, radius: number])[] = [
  [74, -7, 16],
  [44, -16, 25],
  [-74, -5, 14],
  [-4, -26, 32],
  [-44, -13, 22],
];

export function paintSky(context: Context, landscape: Landscape, hills: Prop): void {
  const { width, top, sky, haze, light, cloud, sunX, sun, starry, random } = landscape;
  const [height, radius] = sun;
  const low = starry ? haze : mix(haze, light, 0.55);
  band(context, width, [top - 1, HORIZON + 2], [sky, mix(sky, haze, 0.35), mix(sky, haze, 0.8), low]);
  if (starry) {
    across(landscape, 12, (x) => {
      const y = top + (HORIZON - 20 - top) * random() ** 1.4;
      place(context, STAR, x, y, 0.3 + random() ** 5, () => light);
    });
  }
  glow(context, light, starry ? 0.4 : 0.9, sunX, -height, radius * 4.5);
  for (const halo of [1.75, 1.33]) oval(context, fade(light, starry ? 0.07 : 0.2), sunX, -height, radius * halo);
  if (starry) place(context, MOON, sunX, -height, 1, () => light);
  else oval(context, mix(light, '#fff', 0.4), sunX, -height, radius);

  // Banks of cloud on the horizon, which part round the sun.
  for (const tall of [46, 26]) {
    context.fillStyle = gradient(context, HORIZON - tall * 1.7, HORIZON, [fade(cloud, 0.75), fade(cloud, 0.12)]);
    context.beginPath();
    across(landscape, tall * 0.6, (x) => {
      const rise = tall * Math.abs(Math.sin((x - sunX) / (tall * 5))) * random(0.7, 1.1);
      context.moveTo(x, HORIZON);
      context.arc(x, HORIZON + 6 - rise, rise * 0.5 + 8, 0, TAU);
      context.rect(x - tall / 2, HORIZON + 6 - rise, tall, rise);
    });
    context.fill();
  }
  const distant = (colour: string): string => mix(mix(colour, sky, landscape.dusk * 1.6), cloud, 0.3);
  across(landscape, 330, (x, i) => {
    const size = (i % 2 ? -0.6 : 0.9) * landscape.room;
    if (Math.abs(x - sunX) > 150) place(context, hills, x, HORIZON + 1, size, distant);
  });
}

/** A cloud with a flat, shaded underside. */
export function bakeCloud({ unit, cloud, sky }: Landscape, size: number): Sprite {
  return bake([-92, -59, 92, 10], unit * size, (context) => {
    const shade = mix(cloud, sky, 0.3);
    for (const [x, y, radius] of PUFFS) oval(context, shade, x, y, radius);
    oval(context, shade, 0, 0, 80, 9);
    context.globalCompositeOperation = 'source-atop';
    const lit = gradient(context, -60, 4, [cloud, cloud, mix(cloud, sky, 0.1)]);
    for (const [x, y, radius] of PUFFS) oval(context, lit, x - 4, y - 7, radius);
  });
}
