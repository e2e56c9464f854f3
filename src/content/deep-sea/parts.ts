import { eye, INK, posed, type Part } from '../art.js';

export type Place = NonNullable<Part['place']>;

export const GOLD = '#fff3a0 #ffc21f #f09a12';
export const SHINE = '#fffb';
export const THROAT = '#7a1538';
export const TONGUE = '#ff7a8c';

/** An open smile that turns into a gasp. */
export function smile(...place: Place): Part {
  const grin: Part = { path: 'M-9 -4 Q0 -1 9 -4 C7 10 -7 10 -9 -4 Z', fill: THROAT, marks: [['O0 6 5 3', TONGUE]] };
  return { ...posed(grin, { path: 'O0 2 5 7', fill: THROAT, marks: [['O0 8 4 3', TONGUE]] }), place };
}

/** A narrowed eye under a fierce brow. It pops wide when hooked. */
export function scowl(x: number, y: number, radius: number, iris: string): Part {
  const narrowed: Part = {
    path: 'M-11 -9 L11 -1 C10 15 -17 13 -11 -9 Z',
    fill: '#fff',
    marks: [
      ['O2 0 7 8', iris],
      ['O2 0 3.4 5', INK],
      ['O-1 0 1.8', '#fff'],
    ],
    parts: [{ path: 'M-17 -13 Q2 -12 16 -2 L13 2 Q0 -6 -17 -13 Z', bare: true }],
  };
  return { ...posed(narrowed, eye(0, -2, 10)), place: [x, y, 0, radius / 10] };
}

/** The twinkle of something valuable. */
export function glint(x: number, y: number, phase: number): Part {
  return {
    path: 'M0 -8 Q1 -1 7 0 Q1 1 0 8 Q-1 1 -7 0 Q-1 -1 0 -8 Z',
    fill: '#fffbd0',
    bare: true,
    pulse: [0, 0, 0.4, 0.4, phase],
    place: [x, y],
  };
}
