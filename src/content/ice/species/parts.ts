import { INK, posed, type Mark, type Paint, type Part, type Path } from '../../art.js';
import { THROAT, TONGUE } from '../../reef/species/fish-parts.js';

interface Jaws {
  /** The outline from the chin, round the tail, to the forehead. */
  readonly trunk: Path;
  /** The rest of the outline with the mouth shut, and the line of its lips. */
  readonly shut: readonly [outline: Path, lips: Path];
  /** The rest of the outline with the mouth open, and what shows through the gap. */
  readonly open: readonly [outline: Path, throat: Path, tongue: Path];
}

/** A body whose jaws part when it is hooked, so that the gape shows in its silhouette. */
export function jawed({ trunk, shut, open }: Jaws, fill: Paint, marks: Mark[]): Part {
  return posed(
    { path: `${trunk} ${shut[0]} Z`, fill, marks: [...marks, [shut[1], INK, 2.4]] },
    {
      path: open[1],
      fill: THROAT,
      marks: [[open[2], TONGUE]],
      parts: [{ path: `${trunk} ${open[0]} Z`, fill, marks }],
    },
  );
}

/** Rows of scales, each given by the x and y of its hindmost scale and how many it has. */
export function scales(...rows: (readonly [x: number, y: number, count: number])[]): Path {
  const scale = (x: number, y: number): Path => `M${x} ${y - 4} Q${x - 6} ${y} ${x} ${y + 4}`;
  return rows.flatMap(([x, y, count]) => Array.from({ length: count }, (_, i) => scale(x + i * 12, y))).join(' ');
}
