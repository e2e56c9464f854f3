import { eye, posed, type Part } from '../../art.js';
import { fanFin, SHINE, THROAT, TONGUE } from '../../reef/species/fish-parts.js';
import { ROLES } from '../../roles.js';
import type { DrawnSpecies } from '../../species.js';
import { light } from './parts.js';

const SKIN = '#ffa498 #f07160';
const LIP = '#ffc8c0';

/** The lower jaw with its pouch, dropped by this many degrees and this much slacker. */
const pouch = (degrees: number, depth: number): Part => ({
  place: [12, -12, degrees, 1, depth],
  parts: [
    { path: 'M30 6 L36 -2 L40 7 L47 7 L53 -3 L57 6 L63 5 L68 -5 L72 3 L75 2 L80 -8 L84 4 Z', fill: '#fff', bare: true },
    {
      path: 'M2 -2 Q44 14 85 2 C88 38 64 56 40 56 C12 56 4 30 -6 16',
      fill: '#f07160 #f07f70 #ff9ce0',
      pulse: [40, 4, 0, 0.07],
      marks: [['M6 14 Q20 50 50 48 M20 16 Q32 42 60 36 M38 18 Q48 30 68 24', '#ffd0ff88', 2]],
    },
    { path: 'M2 -2 Q44 16 85 2', tube: 4, fill: LIP },
  ],
});

/** The long flat skull, raised by this many degrees. */
const skull = (degrees: number): Part => ({
  place: [12, -12, -degrees],
  parts: [
    {
      path: 'M34 -4 L39 5 L44 -5 L52 -6 L57 4 L61 -7 L68 -8 L73 2 L77 -10 Z',
      fill: '#fff',
      bare: true,
      poses: ['hooked'],
    },
    { path: 'M-2 -15 C20 -34 72 -40 84 -9 Q44 0 2 0', fill: SKIN, marks: [['M12 -19 Q26 -26 42 -26', SHINE, 3]] },
    { path: 'M2 -1 Q44 0 84 -9', tube: 4, fill: LIP },
    eye(60, -20, 8.5, '#19c8b0'),
  ],
});

export const gulperEel: DrawnSpecies = {
  ...ROLES.large,
  id: 'gulper-eel',
  name: 'Gulper Eel',
  names: { es: 'Anguila pelícano', pt: 'Enguia-pelicano', fr: 'Grandgousier', de: 'Pelikanaal', ja: 'フクロウナギ' },
  icon: '🐍',
  size: [164, 76],
  habit: 'hunt',
  glows: true,
  art: {
    width: 200,
    mouth: [88, -12],
    cycleSeconds: 0.9,
    parts: [
      // The whip of a tail, with a lamp at its tip
      {
        swing: [14, -12, 8, 0, 110],
        parts: [
          { path: 'M14 -28 Q0 -46 -12 -36 Q-28 -38 -32 -22 Q-46 -20 -46 -6 Q-60 -2 -60 20 Z', fill: '#ff9ce0 #e058c8' },
          {
            path: 'M30 -30 C-30 -36 -34 16 -64 18 C-86 18 -78 -6 -88 -20 C-90 -4 -98 28 -64 30 C-30 30 -22 0 24 8 Z',
            fill: '#ffa498 #f07160 #f07160 #f08ce8',
            marks: [['O-4 -12 2 O-16 -7 2 O-27 1 2 O-37 10 2 O-48 18 2 O-61 23 2', '#8dffe6']],
          },
          light(-88, -22, 8, '#ff50b420'),
        ],
      },
      posed(
        { parts: [{ path: 'M12 -12 L92 -20 L92 0 L50 4 Z', fill: THROAT }, pouch(0, 1), skull(0)] },
        {
          parts: [
            {
              path: 'M10 -12 L88 -44 Q76 -8 86 26 L40 20 Z',
              fill: '#c02860 #7a1538',
              marks: [['O56 14 24 10', TONGUE]],
            },
            pouch(26, 0.7),
            skull(17),
          ],
        },
      ),
      fanFin([6, 0, -30, 0.7], '#ff9ce0', '#e058c8'),
    ],
  },
};
