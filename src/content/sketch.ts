// Helpers that build the props of the voyage's places.
import type { Arrangement, Layer, Prop } from './place.js';

export function times<T>(count: number, make: (i: number) => T): T[] {
  return Array.from({ length: count }, (_, i) => make(i));
}

/** Path data, joined from `count` pieces. */
export function repeat(count: number, draw: (i: number) => string): string {
  return times(count, draw).join('');
}

/** Looks random, from 0 up to 1, and is always the same for the same number. */
export function noise(n: number): number {
  return Math.abs(Math.sin(n * 12.99 + 1) * 437.58) % 1;
}

/** Short numbers make path data quicker to read. */
function round(value: number): number {
  return Math.round(value * 10) / 10;
}

/** Scales, turns and moves path data that has only pairs of numbers: no H, V or A. A negative size mirrors it. */
export function move(path: string, x: number, y: number, size = 1, radians = 0): string {
  const [cos, sin] = [Math.cos(radians), Math.sin(radians)];
  let relative = false;
  return path.replace(/[a-z]|(-?[\d.]+) ?(-?[\d.]+)/gi, (command, across?: string, down?: string) => {
    if (!across) {
      relative = command > 'Z';
      return command;
    }
    const [u, v] = [Number(across) * size, Number(down) * Math.abs(size)];
    const [toX, toY] = relative ? [0, 0] : [x, y];
    return ` ${round(toX + u * cos - v * sin)} ${round(toY + u * sin + v * cos)}`;
  });
}

/** Several props as one. Their gradients and glows stay where they were. */
export function group(...props: Arrangement): Prop {
  return props.flatMap(([prop, x, y, size]) =>
    prop.map(([path, paint, width = 0]) => [move(path, x, y, size), paint, width * Math.abs(size)] as const),
  );
}

export function layer(depth: number, haze: number, ...props: Arrangement): Layer {
  return { kind: 'props', depth, haze, props };
}

export function glow(colour: string, opacity: number): Prop {
  return [['', colour, opacity]];
}

/** A rock with a cap of weed or frost. */
export function boulder(shade: string, face: string, cap: string): Prop {
  return [
    ['M-56 0q-4-26 12-42 14-20 42-18 34 0 46 20Q60-24 56 0 0 10-56 0', shade],
    ['M-54-12q-1-18 10-30 14-20 42-18 34 0 44 18L30-18 0-10-28-16', face],
    ['M-46-40q14-22 44-21 34 0 46 21-8 6-16 0-6 12-16 2-12 6-20-1-8 12-16 2-12 6-22-3', cap],
    ['M-34-24l0 0m9 4l0 0m40-4l0 0', shade, 4],
  ];
}

export function starfish(colour: string): Prop {
  const arms = (path: string): string => repeat(5, (i) => move(path, 0, -16, 1, i * 1.257 + 0.2));
  return [
    [arms('M-7 0Q-3-20 0-20T7 0'), colour],
    [arms('M0-6l0 0m0-5l0 0m0-5l0 0'), '#fffb', 2],
  ];
}
