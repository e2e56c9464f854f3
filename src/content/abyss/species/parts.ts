import type { Paint, Part } from '../../art.js';

/** A living light that throbs: a white heart in a halo, which is layers of `haze`, a faint #rrggbbaa. */
export function light(x: number, y: number, radius: number, haze: Paint, phase = 0): Part {
  const disc = (size: number, fill: Paint): Part => ({ path: `O0 0 ${size}`, fill, bare: true });
  return {
    place: [x, y, 0, radius / 10],
    pulse: [0, 0, 0.12, 0.12, phase],
    parts: [
      ...[36, 31, 26, 22, 18, 15, 13].map((size) => disc(size, haze)),
      disc(10, haze.slice(0, 7)),
      disc(7, '#fff'),
    ],
  };
}
