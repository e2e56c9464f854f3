import { clamp } from '../engine/maths.js';

/** Red, green, blue and alpha, from 0 to 1. */
export type Channels = readonly [number, number, number, number];

/** How a browser writes the probe's colours while nothing has set them. */
export const CLEAR = 'rgba(0, 0, 0, 0)';

const NUMBER = /-?[\d.]+(e-?\d+)?/g;

/**
 * Has the browser convert any CSS colour, on a spare property of the probe. Painting it and reading the pixel would
 * give noise in browsers that resist fingerprinting. Undefined for a clear colour.
 */
export function channelsOf(colour: string, probe: HTMLElement): Channels | undefined {
  probe.style.caretColor = `color-mix(in srgb, ${colour}, ${colour})`;
  const [red = 0, green = 0, blue = 0, alpha = 1] =
    getComputedStyle(probe)
      .caretColor.match(NUMBER)
      ?.map((each) => clamp(Number(each), 0, 1)) ?? [];
  probe.style.caretColor = '';
  return alpha ? [red, green, blue, alpha] : undefined;
}

/** Relative luminance, as WCAG defines it. */
export function luminance([red, green, blue]: Channels): number {
  const linear = (value: number): number => (value <= 0.04045 ? value / 12.92 : ((value + 0.055) / 1.055) ** 2.4);
  return 0.2126 * linear(red) + 0.7152 * linear(green) + 0.0722 * linear(blue);
}
