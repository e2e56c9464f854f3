import type { Art, Part } from '../art.js';

const GOLD = '#fff3a0 #ffc21f #f09a12';
const STEEL = '#fff #9fb4d0';
const WOOD = '#f8c070 #c87830';
const SHINE = '#fffa';

const icon = (...parts: Part[]): Art => ({ width: 48, mouth: [0, 0], cycleSeconds: 1, parts });

/** A rectangle centred on the upright axis. */
const block = (half: number, top: number, bottom: number): string =>
  `M${-half} ${top} L${half} ${top} L${half} ${bottom} L${-half} ${bottom} Z`;

/** The picture of each piece of gear, in a box of 48 by 48. */
export const GEAR_ART = {
  // A spool with a loose end
  line: icon(
    { path: 'M8 -4 C24 -6 14 14 21 18', tube: 3, fill: '#ff5a50' },
    {
      place: [-4, 0],
      parts: [
        {
          path: block(12, -17, 17),
          fill: '#ff7a60 #e82838',
          marks: [['M-12 -7 L12 -11 M-12 0 L12 -4 M-12 7 L12 3 M-12 14 L12 10', '#ffd8c8', 2]],
        },
        { path: 'M-15 -19 L15 -19 M-15 19 L15 19', tube: 6, fill: WOOD },
      ],
    },
  ),
  // A bottle with a cork, and its wafts
  scent: icon(
    { path: 'M-16 -4 Q-22 -9 -17 -13 T-18 -21 M16 -4 Q22 -9 17 -13 T18 -21', tube: 3, fill: '#ff9ce0' },
    { path: block(5, -22, -12), fill: WOOD },
    {
      path: 'M-7 -14 L7 -14 L5 -6 C22 0 20 23 6 23 L-6 23 C-20 23 -22 0 -5 -6 Z',
      fill: '#f3e4ff',
      marks: [
        ['M-20 4 Q-8 0 0 4 T20 3 L20 24 L-20 24 Z', '#f060d8 #9030d8'],
        ['M-10 8 Q-11 13 -8 16', SHINE, 3],
      ],
    },
  ),
  shield: icon(
    { path: 'M0 -23 Q9 -16 21 -17 C22 4 15 16 0 23 C-15 16 -22 4 -21 -17 Q-9 -16 0 -23 Z', fill: GOLD },
    {
      path: 'M0 -16 Q7 -12 15 -11 C15 2 11 11 0 17 C-11 11 -15 2 -15 -11 Q-7 -12 0 -16 Z',
      fill: '#5a8cff #2a48d8',
      bare: true,
      marks: [
        ['M0 -20 L-20 -20 L-20 20 L0 20 Z', '#fff4'],
        ['M2 -11 L-7 2 L-1 2 L-2 12 L7 -2 L1 -2 Z', '#fff'],
      ],
    },
  ),
  // Two barbed bends on one shank
  hook: icon(
    { path: 'O0 -18 4 M0 -14 L0 6 C0 27 22 25 20 6 M0 6 C0 27 -22 25 -20 6', tube: 3, fill: '#fff #b4e0ff' },
    { path: 'M22 9 Q23 -2 17 -10 L12 5 L18 3 M-22 9 Q-23 -2 -17 -10 L-12 5 L-18 3', fill: '#fff' },
    { path: 'M0 -9 L0 -2', tube: 6, fill: '#ff5a50' },
  ),
  // A pear of lead on a brass eye
  sinker: icon(
    { path: 'O0 -16 5', tube: 3, fill: GOLD },
    {
      path: 'M-5 -12 L5 -12 C8 -4 17 2 17 11 C17 27 -17 27 -17 11 C-17 2 -8 -4 -5 -12 Z',
      fill: '#b8c4dc #68749c',
      marks: [
        ['M2 -12 C18 14 8 22 -14 19 L20 30 L20 -12 Z', '#1d214044'],
        ['M-4 -3 Q-11 4 -10 11', SHINE, 3],
      ],
    },
  ),
  // A drum under its foot, with a crank
  reel: icon(
    { path: 'M-16 -20 L8 -20 M-4 -20 L-4 -10', tube: 4, fill: STEEL },
    { path: 'O-4 4 18', fill: '#58e890 #109868' },
    { path: 'O-4 4 12', fill: STEEL, marks: [['O-4 -3 2 O-11 2 2 O-9 10 2 O3 1 2', '#109868']] },
    { path: 'M-4 4 L16 15', tube: 4, fill: GOLD },
    { path: 'O17 15 6', fill: '#ff7a60 #e82838' },
  ),
  // A pail with a tail sticking out
  chum: icon(
    {
      path: 'M-8 0 Q-6 -8 0 -12 Q-7 -16 -6 -23 Q2 -22 6 -17 Q13 -20 20 -16 Q16 -10 9 -10 L8 0 Z',
      fill: '#9ff3ff #35a5ff',
    },
    {
      path: 'M-18 -1 L18 -1 L14 23 L-14 23 Z',
      fill: '#ffb13d #f5641a',
      marks: [['O3 12 7 4 M-2 12 L-10 7 L-10 17 Z', '#fff']],
    },
    { path: 'M-19 -1 L19 -1', tube: 4, fill: STEEL },
  ),
  // An hourglass
  glass: icon(
    {
      path: 'M-13 -19 C-15 -6 -3 -4 -3 0 S-15 6 -13 19 L13 19 C15 6 3 4 3 0 S15 -6 13 -19 Z',
      fill: '#dcf6ff',
      marks: [['M-14 -10 L14 -10 L1 1 L1 8 L16 19 L-16 19 L-1 8 L-1 1 Z', '#ffb814']],
    },
    { path: 'M-15 -20 L15 -20 M-15 20 L15 20', tube: 5, fill: '#b06cff' },
  ),
  // An ice box with a coin
  bucket: icon(
    { path: 'M-10 -11 L-8 -19 L8 -19 L10 -11', tube: 3, fill: STEEL },
    { path: 'M-21 -6 L21 -6 L19 21 L-19 21 Z', fill: '#58d0ff #1888e8', marks: [['M-15 1 L-14 15', SHINE, 3]] },
    { path: 'M-20 -9 L20 -9', tube: 6, fill: '#fff' },
    { path: 'O0 8 10', fill: GOLD, marks: [['M0 4 L0 12', '#c87830', 3]] },
  ),
};
