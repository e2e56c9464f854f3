import { eye, INK, posed, type Mark, type Paint, type Part, type Path } from '../../art.js';

type Place = NonNullable<Part['place']>;

export const SHINE = '#fffa';
export const THROAT = '#7a1538';
export const TONGUE = '#ff7a8c';

/** A body whose calm mouth goes when it is hooked, to make way for an open one. */
export function body(path: Path, fill: Paint, marks: Mark[], mouth: Mark[]): Part {
  return posed({ path, fill, marks: [...marks, ...mouth] }, { path, fill, marks });
}

/** A narrowed eye under a heavy brow, cool when level and fierce when tilted. It pops wide when hooked. */
export function glare(x: number, y: number, radius: number, iris: Paint, degrees: number): Part {
  const brow = (path: Path): Part => ({ path, bare: true });
  const narrowed: Part = {
    path: 'M-10 -6 L11 -5 C14 14 -14 15 -10 -6 Z',
    fill: '#fff',
    marks: [
      ['O3 -1 7 8', iris],
      ['O3 -1 4 5', INK],
      ['O0 -1 2', '#fff'],
    ],
    place: [0, 0, degrees],
    parts: [brow('M-16 -8 Q0 -12 15 -7 L14 -3 Q0 -6 -16 -8 Z')],
  };
  const popped = { parts: [eye(0, 0, 9.5), brow('M-14 -12 Q-4 -15 1 -21 L4 -18 Q-2 -12 -14 -12 Z')] };
  return { ...posed(narrowed, popped), place: [x, y, 0, radius / 10] };
}

/** A round gasp, shown only when hooked. */
export function gasp(place: Place): Part {
  return {
    path: 'M-7 7 C-10 -14 10 -14 7 7 Q0 13 -7 7 Z',
    fill: THROAT,
    marks: [['O0 8 6 5', TONGUE]],
    place,
    poses: ['hooked'],
  };
}

/** A soft paddling fin that points back from its root. */
export function fanFin(place: Place, fill: Paint, rays: Paint, degrees = 18): Part {
  return {
    path: 'M0 -4 C-8 -8 -20 -15 -23 -6 Q-26 0 -23 6 C-20 15 -8 8 0 4',
    fill,
    marks: [['M-8 -2 L-22 -6 M-8 2 L-22 6', rays, 1.6]],
    place,
    swing: [0, 0, degrees, 0.2],
  };
}

/** The stiff sickle of a fast swimmer, swept down and back from its root. */
export function sickleFin(place: Place, fill: Paint): Part {
  return {
    path: 'M10 0 C6 16 -10 30 -30 33 Q-14 18 -12 1',
    fill,
    marks: [['M3 7 Q-2 18 -14 25', '#fff6', 2.5]],
    place,
    swing: [0, 0, 7, 0.3],
  };
}

/** Three gill slits, the first with its top at x, y. */
export function gills(x: number, y: number, paint: Paint = INK): Mark {
  const slit = (i: number): Path =>
    `M${x - i * 7} ${y + i} Q${x - i * 7 - 5} ${y + 10} ${x - i * 7 - 1} ${y + 20 - i * 2}`;
  return [[0, 1, 2].map(slit).join(' '), paint, 2];
}
