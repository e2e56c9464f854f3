/**
 * SVG path data with the absolute commands M, L, Q, T, C, S and Z, so that every pair of numbers is a point that
 * motion can move. `O x y radius [radiusY]` adds an ellipse.
 */
export type Path = string;

/** A colour, or several with spaces between them for a gradient from the top of the shape to its bottom. */
export type Paint = string;

/** Paint inside a part, cut to its silhouette: filled, or stroked with round ends if it has a width. */
export type Mark = readonly [path: Path, paint: Paint, width?: number];

/** One piece of a drawing. Parts are painted in order, each before the parts that it carries. */
export interface Part {
  readonly path?: Path;
  readonly fill?: Paint;
  /** Paints the path as a round-ended limb this wide, in place of filling it. */
  readonly tube?: number;
  /** Leaves out the outline. */
  readonly bare?: boolean;
  readonly marks?: readonly Mark[];
  /**
   * Rocks about a pivot once a cycle; `phase` is in cycles. With `reach` it bends like a whip: points that far
   * from the pivot turn by the full angle and a third of a cycle late, nearer ones less.
   */
  readonly swing?: readonly [x: number, y: number, degrees: number, phase?: number, reach?: number];
  /** Stretches about a point once a cycle, by these shares of its size. */
  readonly pulse?: readonly [x: number, y: number, wider: number, taller: number, phase?: number];
  /** Moves, turns and scales the part, so that one shape can serve twice. */
  readonly place?: readonly [x: number, y: number, degrees?: number, scaleX?: number, scaleY?: number];
  /** The poses that show this part; all of them if absent. */
  readonly poses?: readonly string[];
  readonly parts?: readonly Part[];
}

/** A drawing that faces right, with the centre of its hit box at 0, 0 and y growing downwards. */
export interface Art {
  /** How many units of the drawing span the width of the hit box. */
  readonly width: number;
  /** Where the hook holds it. It hangs from there. */
  readonly mouth: readonly [x: number, y: number];
  readonly cycleSeconds: number;
  /** In the poses `swim` and `hooked`. */
  readonly parts: readonly Part[];
}

/** The colour of every outline. */
export const INK = '#1d2140';

/** One part while the fish swims, another once it is hooked. */
export function posed(calm: Part, alarmed: Part): Part {
  return {
    parts: [
      { ...calm, poses: ['swim'] },
      { ...alarmed, poses: ['hooked'] },
    ],
  };
}

/** An eye that looks ahead, and goes wide when hooked. */
export function eye(x: number, y: number, radius: number, iris: Paint = INK): Part {
  const open = (size: number, marks: Mark[]): Part => ({ path: `O0 0 ${size} ${size * 1.1}`, fill: '#fff', marks });
  const calm = open(10, [
    ['O2.5 0 7 8', iris],
    ['O3 0 4.6 5.6', INK],
    ['O1 -3.5 2.6 O5.5 3.5 1.2', '#fff'],
  ]);
  const wide = open(12, [
    ['O2 0 4', INK],
    ['O1 -1.5 1.3', '#fff'],
  ]);
  return { ...posed(calm, wide), place: [x, y, 0, radius / 10] };
}
