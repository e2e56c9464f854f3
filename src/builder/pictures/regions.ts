// A mask has a 1 for each pixel that belongs to it, row by row.

/** Anything smaller, in pixels, is dust. */
const SPECK = 24;

export function pixelsOf(mask: Uint8Array, value = 1): number[] {
  const pixels = [];
  for (let pixel = 0; pixel < mask.length; pixel++) if (mask[pixel] === value) pixels.push(pixel);
  return pixels;
}

/** Adds each neighbour that `joins` to `found`, and goes on from there for up to `rounds` pixels. */
export function spread(
  width: number,
  found: Uint8Array,
  from: readonly number[],
  joins: (pixel: number, neighbour: number) => boolean,
  rounds = Infinity,
): number[] {
  const all = [...from];
  const visit = (pixel: number, neighbour: number): void => {
    if (found[pixel] !== 0 || !joins(pixel, neighbour)) return;
    found[pixel] = 1;
    all.push(pixel);
  };
  for (const pixel of from) found[pixel] = 1;
  for (let next = 0; next < all.length && rounds > 0; rounds--) {
    for (const end = all.length; next < end; next++) {
      const at = all[next]!;
      visit(at - width, at);
      visit(at + width, at);
      if (at % width) visit(at - 1, at);
      if ((at + 1) % width) visit(at + 1, at);
    }
  }
  return all;
}

/** Fills the tiny holes in a mask. */
export function sweep(mask: Uint8Array, width: number): void {
  const seen = mask.slice();
  for (let start = seen.indexOf(0); start >= 0; start = seen.indexOf(0, start)) {
    const piece = spread(width, seen, [start], () => true);
    if (piece.length < SPECK) for (const pixel of piece) mask[pixel] = 1;
  }
}

/**
 * The part of `open` that is joined to `seeds` by more than a narrow neck. Each roomy place grows outward at the same
 * pace, so two of them meet in the neck between, while a mere nook goes to the place that it opens from.
 */
export function reachedFrom(seeds: readonly number[], open: Uint8Array, width: number, neckRadius: number): Uint8Array {
  const cramped = new Uint8Array(open.length);
  spread(width, cramped, pixelsOf(open, 0), () => true, neckRadius);
  const reached = new Uint8Array(open.length);
  spread(
    width,
    reached,
    seeds.filter((pixel) => !cramped[pixel]),
    (pixel) => !cramped[pixel],
  );
  spread(width, new Uint8Array(open.length), pixelsOf(cramped, 0), (pixel, neighbour) => {
    if (open[pixel]) reached[pixel] = reached[neighbour]!;
    return !!open[pixel];
  });
  return reached;
}
