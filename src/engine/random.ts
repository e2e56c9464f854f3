import { uniformFloat32 } from 'pure-rand/distribution/uniformFloat32';
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus';
import { lerp } from './maths.js';

/** Draws a number from `low` up to `high`; from 0 up to 1 without them. */
export type Random = (low?: number, high?: number) => number;

/** FNV-1a over the text's code units. */
export function hash(text: string): number {
  let sum = 0x811c9dc5;
  for (let i = 0; i < text.length; i++) sum = Math.imul(sum ^ text.charCodeAt(i), 0x01000193);
  return sum >>> 0;
}

export function seededRandom(seed: string): Random {
  const generator = xoroshiro128plus(hash(seed) | 0);
  // The first numbers of similar seeds are alike until the state is mixed.
  generator.jump();
  return (low = 0, high = 1) => lerp(low, high, uniformFloat32(generator));
}
