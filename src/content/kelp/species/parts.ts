import { eye, INK, posed, type Paint, type Part } from '../../art.js';
import { THROAT, TONGUE } from '../../reef/species/fish-parts.js';

export type Place = NonNullable<Part['place']>;

export const GOLD = '#fff3a0 #ffc21f #f09a12';

/** A legend's golden eye, heavy-lidded under a bushy white brow. It pops wide when hooked. */
export function ancientEye(lid: Paint, ...place: Place): Part {
  const brow = (...at: Place): Part => ({
    path: 'M13 2 C16 -9 0 -11 -8 -7 Q-15 -4 -22 -7 Q-21 -2 -16 0 L-23 3 Q-14 7 -8 3 Q2 -1 13 2 Z',
    fill: '#fff #fff #dcefff',
    place: at,
    swing: [10, 0, 4],
  });
  const calm: Part = {
    path: 'O0 0 10',
    fill: '#fff',
    marks: [
      ['O3 1 7', '#f5a014'],
      ['O3 1 4 5', INK],
      ['O1 0 2', '#fff'],
      ['O0 -9 16 6', lid],
      ['M-10 -4 Q0 -2 10 -4', INK, 1.5],
    ],
    parts: [brow(0, -10, 4)],
  };
  return { ...posed(calm, { parts: [eye(0, 0, 10), brow(-2, -16, -14)] }), place };
}

/** The twinkle of a legend's gold. */
export function twinkle(x: number, y: number, phase: number): Part {
  return {
    path: 'M0 -8 Q1 -1 7 0 Q1 1 0 8 Q-1 1 -7 0 Q-1 -1 0 -8 Z',
    fill: '#fffbd0',
    bare: true,
    pulse: [0, 0, 0.5, 0.5, phase],
    place: [x, y],
  };
}

/** A legend's crown, which jumps off its head when it is hooked. */
export function crown(...place: Place): Part {
  const worn: Part = {
    path: 'M-13 3 L-19 -17 L-8 -9 L0 -22 L8 -9 L19 -17 L13 3 Q0 6 -13 3 Z',
    fill: GOLD,
    marks: [['O0 -5 3 4', '#e8324a']],
    parts: [twinkle(24, -8, 0)],
  };
  return { ...posed(worn, { ...worn, place: [-6, -11, -20] }), place };
}

/** A mouth stretched wide inside its lips, shown only when hooked. */
export function gape(lips: Paint, ...place: Place): Part {
  return {
    path: 'O0 0 14 17',
    fill: lips,
    marks: [
      ['O0 0 10 13', THROAT],
      ['M-7 8 Q0 0 7 8 Q0 16 -7 8 Z', TONGUE],
    ],
    place,
    poses: ['hooked'],
  };
}
