import { INK, type Paint, type Part } from '../content/art.js';
import { bake, gradient, type Context, type Sprite } from './bitmap.js';
import { trace, warpFor, type Point, type Traced, type Warp } from './paths.js';

export interface Brush {
  /** Device pixels to one unit of the drawing. */
  readonly scale: number;
  /** Width of the outline in device pixels, the same for every drawing whatever its scale. */
  readonly outline: number;
  readonly pose?: string;
  /** How far through its motion, from 0 to 1. */
  readonly cycle?: number;
  readonly mirrored?: boolean;
}

/** A part in its place, in device pixels. */
interface Piece extends Traced {
  readonly part: Part;
  readonly warp: Warp;
  readonly scale: number;
}

function layOut(parts: readonly Part[], brush: Brush, outer: Warp, outerScale: number): Piece[] {
  return parts.flatMap((part) => {
    if (part.poses && !part.poses.includes(brush.pose ?? '')) return [];
    const warp = warpFor(part, brush.cycle ?? 0, outer);
    const scale = outerScale * Math.abs(part.place?.[3] ?? 1);
    const carried = layOut(part.parts ?? [], brush, warp, scale);
    return part.path ? [{ ...trace(part.path, warp), part, warp, scale }, ...carried] : carried;
  });
}

/** How far points go along an axis, towards its -1 or its 1 side. */
function reach(points: readonly Point[], axis: 0 | 1, side: number): number {
  return points.reduce((most, point) => Math.max(most, point[axis] * side), -Infinity);
}

/** Fills a shape, or strokes it if it has a width. */
function apply(context: Context, { shape, points }: Traced, paint: Paint, width?: number): void {
  const colours = paint.split(' ');
  context[width ? 'strokeStyle' : 'fillStyle'] = colours[1]
    ? gradient(context, -reach(points, 1, -1), reach(points, 1, 1) + 1, colours)
    : paint;
  if (!width) return context.fill(shape);
  context.lineWidth = width;
  context.stroke(shape);
}

function paintPiece(context: Context, piece: Piece, outline: number): void {
  const { fill = INK, tube = 0, bare, marks } = piece.part;
  const { warp, scale, shape } = piece;
  if (tube && !bare) apply(context, piece, INK, tube * scale + outline * 2);
  apply(context, piece, fill, tube * scale);
  if (marks) {
    context.save();
    if (!tube) context.clip(shape);
    for (const [path, paint, width = 0] of marks) apply(context, trace(path, warp), paint, width * scale);
    context.restore();
  }
  if (!tube && !bare) apply(context, piece, INK, outline);
}

/** Paints one frame of a drawing into a bitmap just large enough, anchored at the drawing's origin. */
export function bakeDrawing(parts: readonly Part[], brush: Brush): Sprite {
  const { scale, outline, mirrored } = brush;
  const pieces = layOut(parts, brush, (x, y) => [x * (mirrored ? -scale : scale), y * scale], scale);
  const edge = (axis: 0 | 1, side: number): number =>
    side *
    Math.max(
      ...pieces.map(({ points, part, scale }) => reach(points, axis, side) + ((part.tube ?? 0) * scale) / 2 + outline),
    );
  return bake([edge(0, -1), edge(1, -1), edge(0, 1), edge(1, 1)], 1, (context) => {
    for (const piece of pieces) paintPiece(context, piece, outline);
  });
}
