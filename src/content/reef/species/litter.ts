import type { Art, Part } from '../../art.js';

/** Translucent muck for the marks of anything thrown away. */
export const GRIME = '#55611c99';

const STRANDS = 'M2 0 Q-7 -9 -16 -3 T-34 -6 M-3 -3 Q-4 8 -12 7 T-26 11';

/** A wisp of weed that trails to the left of a point. */
export const weed = (...place: NonNullable<Part['place']>): Part => ({
  path: STRANDS,
  tube: 7,
  fill: '#4d6b1f',
  bare: true,
  marks: [[STRANDS, '#b9d648', 4]],
  swing: [0, 0, 20, 0, 30],
  place,
});

/** A drawing 100 units wide that rocks as it drifts. */
export const litter = (mouth: Art['mouth'], parts: Part[]): Art => ({
  width: 100,
  mouth,
  cycleSeconds: 2,
  parts: [{ swing: [0, 0, 5], parts }],
});
