import type { Arrangement, Prop, Props, Ridge, Seabed } from '../../content/place.js';
import type { Context } from '../bitmap.js';
import { fade, mix } from './colours.js';
import { across, SAND_DEPTH, type Landscape } from './landscape.js';
import { band, oval, place } from './shapes.js';

export function paintProps(context: Context, landscape: Landscape, { depth, haze, props }: Props): void {
  const { width, bed, water, dusk, room } = landscape;
  for (const [prop, share, sink, size] of props) {
    const y = bed * depth + sink * room;
    place(context, prop, share * width, y, size * room, (colour) => mix(colour, water, haze ** (1 - dusk)));
  }
}

export function paintRidge(context: Context, landscape: Landscape, { shade, height, landmarks, scatter }: Ridge): void {
  const { width, bed, water, shallows, deep, room, random } = landscape;
  const colour = mix(water, deep, shade);
  const lit = mix(colour, shallows, 0.13);
  const edge = (x: number): number =>
    bed - height * (1 + 0.45 * Math.cos((x / width) * 6.3) + 0.2 * Math.sin(x / 61 + height) + 0.05 * Math.sin(x / 17));
  for (const [prop, share, sink, size] of landmarks) {
    const x = share * width;
    place(context, prop, x, edge(x) + sink, size * room, (tone) => (tone === '#fff' ? lit : colour));
  }
  across(landscape, 64, (x, i) => {
    const silhouette = scatter[i % scatter.length]!.slice(0, 1);
    place(context, silhouette, x, edge(x) + 6, random(0.35, 0.8), () => colour);
  });
  band(context, width, [bed - height * 0.9, bed + 20], [colour, mix(colour, shallows, 0.24)], edge);
}

export function paintSeabed(context: Context, landscape: Landscape, seabed: Seabed): void {
  const { width, bed, bottom, water, shallows, deep, sand, light, dusk, room, random } = landscape;
  const { scatter, boulders, silt = '#f08c64', gleam = light } = seabed;
  const sunk = (share: number) => (colour: string) => mix(colour, water, share + dusk * 0.15);
  const dune = (y: number) => (x: number) => y + 6 * Math.sin(x / 97 + y) + 3 * Math.sin(x / 41 + y * 2);
  const shoal = mix(sand, shallows, 0.5);
  const shadow = fade(deep, 0.16);
  const stand = (prop: Prop, x: number, y: number, size: number, haze: number): void => {
    if (y > bed)
      oval(context, shadow, x + 5, y + 1, Math.abs(size) * (boulders.includes(prop) ? 64 : 30), Math.abs(size) * 7);
    place(context, prop, x, y, size, sunk(haze));
  };

  band(context, width, [bed - 16, bed + 40], [mix(shoal, water, 0.6), shoal], dune(bed - 8));
  const gap = Math.max(46, (bottom - bed) / 6);
  for (let y = bed + 14; y < bottom; y += gap) {
    const floor = y + gap + 10;
    const crest = y < bed + 20 ? mix(shoal, sand, 0.7) : sand;
    band(context, width, [y, floor], [crest, mix(sand, mix(silt, deep, dusk), 0.28)], dune(y));
  }
  const [dapple, pebble] = [fade(gleam, 0.5), mix(sand, '#8a5a8c', 0.35)];
  across(landscape, 18, (x, i) => {
    const [y, size] = [random(bed + 24, bottom), random(1.5, 4.5)];
    if (i % 2) oval(context, dapple, x, y, size * 6, size * 0.45);
    else oval(context, pebble, x, y, size, size * 0.6);
  });

  across(landscape, 66, (x, i) => stand(scatter[i % scatter.length]!, x, bed + random(-2, 10), random(0.4, 0.7), 0.3));
  const plant = (y: number, scale: number, left: Arrangement, right: Arrangement): void => {
    for (const [prop, x, up, size] of left) stand(prop, x * scale, y + up * scale, size * scale, 0.14);
    for (const [prop, x, up, size] of right) stand(prop, width - x * scale, y + up * scale, -size * scale, 0.14);
  };
  plant(bed, room, seabed.left, seabed.right);
  // A nearer reef frames any sand to spare below the crab's walk.
  const spare = Math.min((bottom - bed - SAND_DEPTH - 20) / 210, 1);
  if (spare > 0.3) plant(bottom, spare, seabed.right, seabed.left);
}
