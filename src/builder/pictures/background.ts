// Finds the plain background of a product photo. It spreads in from the rim over all that is smooth and of the
// background's hue, so a gradient or a soft shadow goes, while even the faint edge of a white product stops it.
import { findHoles, showsHoles } from './holes.js';
import { pixelsOf, reachedFrom, spread, sweep } from './regions.js';

/** The sharpest bend in brightness, out of 255, that is not an edge. A grainy photo is allowed up to the second. */
const BEND_LIMITS = [5, 14] as const;
/** An edge is seen from this many pixels away. */
const REACH = 2;
/** Where a shadow is just as dark as a pale product, its edge has a gap. One of twice this many pixels is bridged. */
const GAP_RADIUS = 11;
const MOST_TINT = 22;
/** How dark a shadow and how bright a spotlight may be, as shares of the background. */
const SHADES = [0.4, 1.5] as const;
const MOST_RIM_DIFFERENCE = 40;
const LEAST_PLAIN_RIM = 0.7;
const SAME_COLOUR = 4;

function rimOf(width: number, height: number): number[] {
  const across = Array.from({ length: width }, (_, x) => [x, (height - 1) * width + x]);
  const down = Array.from({ length: height }, (_, y) => [y * width, (y + 1) * width - 1]);
  return [...across, ...down].flat();
}

/** A 1 for each pixel of the background, or undefined if it is not plain. */
export function findBackground({ data, width, height }: ImageData): Uint8Array | undefined {
  const level = (pixel: number, channel: number): number => data[pixel * 4 + channel]!;
  const most = (of: (channel: number) => number): number => Math.max(Math.abs(of(0)), Math.abs(of(1)), Math.abs(of(2)));

  const bend = (pixel: number): number => {
    const [x, y] = [pixel % width, Math.floor(pixel / width)];
    const along = (step: number): number =>
      most((channel) => level(pixel - step, channel) + level(pixel + step, channel) - 2 * level(pixel, channel));
    return Math.max(along(Math.min(REACH, x, width - 1 - x)), along(Math.min(REACH, y, height - 1 - y) * width));
  };
  /** What the background would be here, going by the four corners. */
  const expected = (pixel: number, channel: number): number => {
    const [u, v] = [(pixel % width) / width, pixel / width / height];
    const row = (start: number): number => level(start, channel) * (1 - u) + level(start + width - 1, channel) * u;
    return row(0) * (1 - v) + row((height - 1) * width) * v;
  };
  const colourBehind = (pixel: number): number[] => [expected(pixel, 0), expected(pixel, 1), expected(pixel, 2)];
  const difference = (pixel: number): number => most((channel) => level(pixel, channel) - expected(pixel, channel));
  const isShade = (pixel: number): boolean => {
    const usual = colourBehind(pixel);
    // The extra keeps a black background from dividing by nothing.
    const shade = (level(pixel, 0) + level(pixel, 1) + level(pixel, 2) + 30) / (usual[0]! + usual[1]! + usual[2]! + 30);
    const tint = most((channel) => level(pixel, channel) - usual[channel]! * shade);
    return shade > SHADES[0] && shade < SHADES[1] && tint < MOST_TINT;
  };

  const rim = rimOf(width, height);
  const grain = rim.map(bend).sort((a, b) => a - b)[rim.length >> 1]!;
  const limit = Math.min(BEND_LIMITS[0] + grain * 2, BEND_LIMITS[1]);
  const seeds = rim.filter((pixel) => bend(pixel) <= limit && difference(pixel) < MOST_RIM_DIFFERENCE);
  if (seeds.length < rim.length * LEAST_PLAIN_RIM) return undefined;

  const open = new Uint8Array(width * height).map((_, pixel) => +(bend(pixel) <= limit && isShade(pixel)));
  sweep(open, width);
  const background = reachedFrom(seeds, open, width, GAP_RADIUS);
  const isBehind = (pixel: number): boolean =>
    difference(pixel) <= SAME_COLOUR + grain && showsHoles(colourBehind(pixel));
  for (const pixel of findHoles(background, open, width, isBehind)) background[pixel] = 1;
  // That stopped short of each edge, which would leave a halo.
  const isSame = (pixel: number, neighbour: number): boolean =>
    most((channel) => level(pixel, channel) - level(neighbour, channel)) <= SAME_COLOUR + grain;
  spread(width, background, pixelsOf(background), isSame, REACH + 1);
  return background;
}
