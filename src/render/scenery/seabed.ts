import type { Context } from '../bitmap.js';
import { ARCH, BRAIN, CRAG, FAN, GRASS, ROCK, SPONGE, STAGHORN, WRECK } from './props.js';
import { fade, mix } from './colours.js';
import { band, oval, place, type Prop } from './shapes.js';
import { across, SAND_DEPTH, type Stage } from './stage.js';

type Garden = readonly (readonly [prop: Prop, x: number, y: number, size: number])[];

/** Back to front, measured from the side of the canvas and the back edge of the sand. */
function garden(first: Prop, second: Prop, third: Prop): Garden {
  return [
    [first, 40, -108, 1.3],
    [ROCK, 16, -44, 1.4],
    [second, 128, -26, 1.3],
    [BRAIN, 70, -40, 1.1],
    [ROCK, 112, 10, 1.1],
    [ROCK, 16, 20, 1.3],
    [third, 220, 12, 1],
    [BRAIN, 166, 20, 0.8],
    [first, 70, 24, 0.55],
  ];
}

const SCATTER = [GRASS, STAGHORN, ROCK, GRASS, FAN, BRAIN];

/** Two ranges of silhouettes in the colour of the water. */
export function paintFarReef(context: Context, stage: Stage): void {
  const { width, bed, water, shallows, deep, room, random } = stage;
  const range = (shade: number, rise: number, landmarks: Garden): void => {
    const colour = mix(water, deep, shade);
    const edge = (x: number): number =>
      bed - rise * (1 + 0.45 * Math.cos((x / width) * 6.3) + 0.2 * Math.sin(x / 61 + rise) + 0.05 * Math.sin(x / 17));
    const stand = (prop: Prop, x: number, y: number, size: number): void =>
      place(context, prop.slice(0, 1), x, y, size, () => colour);
    const lit = mix(colour, shallows, 0.13);
    for (const [prop, share, sink, size] of landmarks) {
      const [x, y, scale] = [share * width, edge(share * width) + sink, size * room];
      place(context, prop, x, y, scale, (tone) => (tone === '#fff' ? lit : colour));
    }
    across(stage, 64, (x, i) => stand(i % 5 ? (i % 2 ? GRASS : ROCK) : STAGHORN, x, edge(x) + 6, random(0.35, 0.8)));
    band(context, width, [bed - rise * 0.9, bed + 20], [colour, mix(colour, shallows, 0.24)], edge);
  };
  range(0.42, 88, [
    [ARCH, 0.27, 0, 0.9],
    [CRAG, 0.85, 10, -0.7],
    [WRECK, 0.62, -26, 1.1],
  ]);
  range(0.6, 46, [
    [CRAG, 0.02, -10, 1.25],
    [CRAG, 1, -10, -1.1],
  ]);
}

export function paintSeabed(context: Context, stage: Stage): void {
  const { width, bed, bottom, water, shallows, deep, sand, light, dusk, room, random } = stage;
  const sunk = (share: number) => (colour: string) => mix(colour, water, share + dusk * 0.15);
  const dune = (y: number) => (x: number) => y + 6 * Math.sin(x / 97 + y) + 3 * Math.sin(x / 41 + y * 2);
  const shoal = mix(sand, shallows, 0.5);
  const shadow = fade(deep, 0.16);
  const stand = (prop: Prop, x: number, y: number, size: number, haze: number): void => {
    if (y > bed) oval(context, shadow, x + 5, y + 1, Math.abs(size) * (prop === ROCK ? 64 : 30), Math.abs(size) * 7);
    place(context, prop, x, y, size, sunk(haze));
  };

  band(context, width, [bed - 16, bed + 40], [mix(shoal, water, 0.6), shoal], dune(bed - 8));
  const gap = Math.max(46, (bottom - bed) / 6);
  for (let y = bed + 14; y < bottom; y += gap) {
    const floor = y + gap + 10;
    const crest = y < bed + 20 ? mix(shoal, sand, 0.7) : sand;
    band(context, width, [y, floor], [crest, mix(sand, mix('#f08c64', deep, dusk), 0.28)], dune(y));
  }
  const [dapple, pebble] = [fade(light, 0.5), mix(sand, '#8a5a8c', 0.35)];
  across(stage, 18, (x, i) => {
    const [y, size] = [random(bed + 24, bottom), random(1.5, 4.5)];
    if (i % 2) oval(context, dapple, x, y, size * 6, size * 0.45);
    else oval(context, pebble, x, y, size, size * 0.6);
  });

  across(stage, 66, (x, i) => stand(SCATTER[i % 6] ?? GRASS, x, bed + random(-2, 10), random(0.4, 0.7), 0.3));
  const plant = (y: number, scale: number, left: Garden, right: Garden): void => {
    for (const [prop, x, up, size] of left) stand(prop, x * scale, y + up * scale, size * scale, 0.14);
    for (const [prop, x, up, size] of right) stand(prop, width - x * scale, y + up * scale, -size * scale, 0.14);
  };
  const west = garden(FAN, STAGHORN, SPONGE);
  const east = garden(STAGHORN, SPONGE, FAN);
  plant(bed, room, west, east);
  // A nearer reef frames any sand to spare below the crab's walk.
  const spare = Math.min((bottom - bed - SAND_DEPTH - 20) / 210, 1);
  if (spare > 0.3) plant(bottom, spare, east, west);
}
