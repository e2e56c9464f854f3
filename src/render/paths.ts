import type { Part, Path } from '../content/art.js';

export const TAU = Math.PI * 2;

export type Point = readonly [x: number, y: number];
/** Carries a point of a part to where it is drawn. */
export type Warp = (x: number, y: number) => Point;

export interface Traced {
  readonly shape: Path2D;
  /** Every point, control points too, so the shape lies within them. */
  readonly points: readonly Point[];
}

export function rotate(x: number, y: number, degrees: number): Point {
  const cos = Math.cos((degrees * TAU) / 360);
  const sin = Math.sin((degrees * TAU) / 360);
  return [x * cos - y * sin, x * sin + y * cos];
}

/** Adds the motion of a part at `cycle` (0 to 1) to the warp of the part that carries it. */
export function warpFor({ swing, pulse, place }: Part, cycle: number, outer: Warp): Warp {
  return (x, y) => {
    if (pulse) {
      const [centreX, centreY, wider, taller, phase = 0] = pulse;
      const beat = Math.sin((cycle + phase) * TAU);
      x += (x - centreX) * wider * beat;
      y += (y - centreY) * taller * beat;
    }
    if (swing) {
      const [pivotX, pivotY, degrees, phase = 0, reach] = swing;
      const along = reach ? Math.hypot(x - pivotX, y - pivotY) / reach : 0;
      const turn = degrees * (reach ? along : 1) * Math.sin((cycle + phase - along / 3) * TAU);
      [x, y] = rotate(x - pivotX, y - pivotY, turn);
      x += pivotX;
      y += pivotY;
    }
    if (place) {
      const [toX, toY, degrees = 0, scaleX = 1, scaleY = Math.abs(scaleX)] = place;
      [x, y] = rotate(x * scaleX, y * scaleY, degrees);
      x += toX;
      y += toY;
    }
    return outer(x, y);
  };
}

/** An ellipse as four curves, so that it warps like any other path. */
function ellipse([x = 0, y = 0, radiusX = 0, radiusY = radiusX]: number[]): string {
  const k = 0.5523;
  const at = (...units: number[]): string =>
    units.map((unit, i) => (i % 2 ? y + unit * radiusY : x + unit * radiusX).toFixed(2)).join(' ');
  return `M${at(1, 0)}C${at(1, k, k, 1, 0, 1)}S${at(-1, k, -1, 0, -k, -1, 0, -1, 1, -k, 1, 0)}Z`;
}

/** Each path as runs of text, x and y. Every frame of a drawing traces the same paths. */
const parsed: Record<Path, string[]> = {};

export function trace(path: Path, warp: Warp): Traced {
  const tokens = (parsed[path] ??= path
    .replace(/O([^A-Z]+)/g, (_, numbers: string) => ellipse(numbers.trim().split(' ').map(Number)))
    .split(/(-?[\d.]+) (-?[\d.]+)/));
  const points: Point[] = [];
  let data = tokens[0]!;
  for (let i = 1; i < tokens.length; i += 3) {
    const point = warp(+tokens[i]!, +tokens[i + 1]!);
    points.push(point);
    // Whole tenths of a pixel are much quicker to write and to parse than fractions.
    data += `${Math.round(point[0] * 10)}e-1 ${Math.round(point[1] * 10)}e-1${tokens[i + 2]}`;
  }
  return { shape: new Path2D(data), points };
}
