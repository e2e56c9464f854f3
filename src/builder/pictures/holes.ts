// Finds background that a product encloses, as inside a mug's handle.
import { pixelsOf, spread } from './regions.js';

/** A smaller patch, as a share of the product, may be a highlight or the inside of a letter. */
const LEAST_HOLE = 0.01;
/** If they make up more than this share, it is more likely an outlined product of the background's colour. */
const MOST_HOLES = 0.5;
const LEAST_MATCHING = 0.9;
/** A background with no channel under the second, or none over the first, is too like labels and print. */
const BLACK_AND_WHITE = [60, 200] as const;

/** Nothing tells a hole from a white label on a white background, or from a screen on a black one. */
export function showsHoles(colour: readonly number[]): boolean {
  return Math.max(...colour) > BLACK_AND_WHITE[0] && Math.min(...colour) < BLACK_AND_WHITE[1];
}

/** The pixels of each `open` region that is cut off from `background`, and nearly all of which `matches` it. */
export function findHoles(
  background: Uint8Array,
  open: Uint8Array,
  width: number,
  matches: (pixel: number) => boolean,
): number[] {
  const product = pixelsOf(background, 0);
  const seen = background.slice();
  const holes = product.flatMap((start) => {
    if (seen[start] || !open[start]) return [];
    const region = spread(width, seen, [start], (pixel) => !!open[pixel]);
    const isLarge = region.length > product.length * LEAST_HOLE;
    return isLarge && region.filter(matches).length > region.length * LEAST_MATCHING ? region : [];
  });
  return holes.length < product.length * MOST_HOLES ? holes : [];
}
