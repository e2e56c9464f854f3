import { INK, posed, type Part } from '../../art.js';
import { fanFin, SHINE, THROAT, TONGUE } from '../../reef/species/fish-parts.js';
import { ROLES } from '../../roles.js';
import type { DrawnSpecies } from '../../species.js';
import { ancientEye, crown, twinkle, type Place } from './parts.js';

const SKIN = '#e8324a #ff7a2e #ffb13d';
const NEAR = '#fff36a #b8e62e';
const FAR = '#ffc21f #f5841a';
const BANDS =
  'M48 -34 Q62 -22 76 6 M32 -20 Q48 4 52 38 M12 -22 Q24 10 20 50 M-10 -30 Q0 0 -10 36 M-32 -38 Q-26 -12 -34 10 M-56 -36 Q-50 -16 -56 2 M-80 -22 Q-72 -8 -74 10 M-102 0 L-94 22 M-122 14 L-118 32';

/** A lobed leaf that grows upwards from its stalk. */
const leaf = (fill: string, ...place: Place): Part => ({
  path: 'M-4 6 L-2 -10 C-14 -10 -22 -22 -21 -32 Q-12 -30 -7 -23 C-12 -38 -4 -46 -12 -60 C6 -54 12 -40 6 -27 Q11 -32 13 -39 C22 -26 14 -14 3 -10 L5 6',
  fill,
  marks: [['M0 0 Q2 -34 -3 -47 M0 -13 L-12 -21 M0 -15 L11 -25', '#8a6a1080', 1.6]],
  swing: [0, 0, 11, place[0] / 130, 50],
  place,
});

/** The lower jaw, dropped by this much. */
const jaw = (degrees: number): Part => ({
  path: 'M-10 -2 L58 -2 C64 10 54 10 48 7 Q20 3 -6 13 Z',
  fill: '#ffe9a8 #ffb13d',
  place: [102, -14, degrees],
});

/** A sprig of two leaves. */
const sprig = (x: number, y: number, degrees: number, scale: number): Part => ({
  parts: [leaf(FAR, x - 6, y, degrees + (y > 5 ? 36 : -36), scale * 0.85), leaf(NEAR, x, y, degrees, scale)],
});

export const seaDragon: DrawnSpecies = {
  ...ROLES.legend,
  id: 'sea-dragon',
  name: 'Old Tangle',
  names: { es: 'Viejo Maraña', pt: 'Velho Sargaço', fr: 'Vieux Varech', de: 'Alter Tangbart', ja: 'もつれ翁' },
  icon: '🐉',
  size: [330, 170],
  art: {
    width: 330,
    mouth: [146, -10],
    cycleSeconds: 1.2,
    parts: [
      {
        swing: [70, -10, 4, 0, 220],
        parts: [
          // Leaves along the back, then under the belly
          sprig(68, -42, -48, 0.85),
          sprig(16, -12, -12, 1.15),
          sprig(-42, -30, -18, 0.98),
          sprig(-92, -6, -38, 0.9),
          sprig(-128, 22, -62, 0.68),
          sprig(30, 40, 185, 0.8),
          sprig(-14, 28, 205, 0.95),
          sprig(-68, 6, 190, 0.75),
          // Body
          {
            path: 'M84 -48 C48 -56 44 -18 24 -18 C4 -18 -14 -42 -48 -36 C-90 -28 -98 12 -126 16 C-156 20 -160 60 -132 66 C-110 68 -104 44 -120 42 Q-128 43 -125 49 C-118 54 -128 60 -136 55 C-146 46 -138 32 -122 31 C-88 28 -78 0 -52 2 C-26 4 -18 50 22 50 C64 50 66 10 84 -10 Z',
            fill: SKIN,
            marks: [
              ['M-122 31 C-88 28 -78 0 -52 2 C-26 4 -18 50 22 50 C64 50 66 10 84 -10', '#ffe9a8', 20],
              [BANDS, '#a01c58', 6],
              [BANDS, '#fff6dc', 3],
              ['M-122 31 C-88 28 -78 0 -52 2 C-26 4 -18 50 22 50 C64 50 66 10 84 -10', '#a0306028', 9],
              [
                'O46 -12 3 O52 2 2 O28 -4 3 O33 12 2 O6 -10 3 O9 6 2 O-17 -20 3 O-16 -6 2 O-42 -24 3 O-64 -20 2 O-85 -4 2',
                '#ffee5c',
              ],
            ],
          },
          // The beard
          {
            path: 'M88 -10 Q80 8 88 18 L92 12 C92 28 100 30 92 46 Q110 36 109 18 L114 23 Q122 8 116 -10 Z',
            fill: '#fff #fff #dcefff',
            marks: [['M98 2 Q98 16 101 26 M108 2 L109 16', '#aecdf0', 2]],
            swing: [102, -10, 9, 0, 50],
          },
          // The lower jaw drops when hooked
          {
            path: 'M100 -20 L158 -20 Q138 0 142 26 L100 -4 Z',
            fill: THROAT,
            marks: [['M110 -4 Q126 0 134 16', TONGUE, 10]],
            poses: ['hooked'],
          },
          posed(jaw(0), jaw(44)),
          // Head
          {
            path: 'M66 -30 C68 -62 110 -62 118 -36 C124 -24 142 -22 152 -26 C166 -34 168 -14 160 -13 Q134 -16 106 -11 C96 6 64 -2 66 -30 Z',
            fill: SKIN,
            marks: [
              ['M73 -36 Q75 -44 81 -47', SHINE, 3],
              ['M128 -30 L126 -12 M137 -26 L136 -12 M146 -26 L146 -12', '#fff6dc', 2],
              ['M106 -11 Q100 -12 97 -16 M157 -23 L159 -22', INK, 2],
              ['O84 -14 2 O76 -22 2 O86 -22 1', '#ffee5c'],
            ],
          },
          fanFin([66, -8, -25, 1.1], '#fff #ffd9ec', '#f5508c'),
          crown(91, -54, -6),
          ancientEye('#ff7a2e', 101, -31, 0, 1.15),
          twinkle(-20, -66, 0.3),
          twinkle(66, 46, 0.6),
        ],
      },
    ],
  },
};
