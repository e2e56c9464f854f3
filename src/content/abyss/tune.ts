import type { Tune } from '../place.js';

/** Slow, low and watchful, in E Phrygian. */
export const TUNE: Tune = {
  beatsPerMinute: 72,
  bars: [
    [-8, '-8 . . -1 . . 0 .'],
    [-7, '-3 . . . . . 12 .'],
    [-8, '-8 . . -1 . . 4 .'],
    [-7, '5 . 4 0 . . . .'],
    [-15, '-3 . . 0 . . 4 .'],
    [-10, '5 . . 2 . . 14 .'],
    [-7, '0 . -1 -3 . . -7 .'],
    [-8, '-8 . . . . . 11 .'],
  ],
};
