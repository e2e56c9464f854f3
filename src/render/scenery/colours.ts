import { lerp } from '../../engine/maths.js';

/** Red, green, blue and alpha of a hex colour. */
function channels(hex: string): number[] {
  const digits = hex.length < 6 ? hex.replace(/\w/g, '$&$&') : hex;
  return [1, 3, 5, 7].map((at) => parseInt(digits.slice(at, at + 2) || 'ff', 16));
}

export function toHex(values: readonly number[]): string {
  return '#' + values.map((value) => Math.round(value).toString(16).padStart(2, '0')).join('');
}

/** Moves one hex colour towards another, and keeps its opacity. */
export function mix(from: string, to: string, share: number): string {
  const goal = channels(to);
  return toHex(channels(from).map((value, i) => (i < 3 ? lerp(value, goal[i] ?? 0, share) : value)));
}

/** Keeps the hue even at no opacity, as gradients turn grey on their way to transparent black. */
export function fade(colour: string, opacity: number): string {
  return toHex(channels(colour).with(3, opacity * 255));
}
