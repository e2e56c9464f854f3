import { eye, INK, type Part } from '../../art.js';
import { body, gasp, sickleFin } from './fish-parts.js';
import type { DrawnSpecies } from '../../species.js';

const RED = '#e5303a';

/** Striped spines on a web, at these angles in degrees. Each waves a little after the last. */
function fan(place: NonNullable<Part['place']>, angles: number[]): Part {
  const spread = (part: Part): Part[] =>
    angles.map((degrees, i) => ({ ...part, place: [0, 0, degrees], swing: [0, 0, 5, i / 8, 60] }));
  return {
    place,
    parts: [
      ...spread({ path: 'M0 0 L54 -4 Q42 -14 48 -24 Z', fill: '#ffc466' }).slice(1),
      ...spread({
        path: 'M2 -2 Q36 -5 65 -8 Q42 12 2 2',
        fill: '#fff7e6',
        marks: [['M18 -9 L18 9 M34 -9 L34 9 M50 -9 L50 9', RED, 8]],
      }),
    ],
  };
}

export const lionFish: DrawnSpecies = {
  id: 'lion-fish',
  name: 'Lion Fish',
  names: { es: 'Pez león', pt: 'Peixe-leão', fr: 'Poisson-lion', de: 'Feuerfisch', ja: 'ミノカサゴ' },
  icon: '🐠',
  points: 15,
  rarity: 'uncommon',
  strength: 7,
  escapeRate: 2,
  lanes: ['middle', 'deep', 'bottom'],
  speed: [80, 110],
  cooldown: 3.7,
  spawnWeight: 4,
  cap: 2,
  size: [92, 84],
  art: {
    width: 140,
    mouth: [62, 16],
    cycleSeconds: 1.1,
    parts: [
      {
        path: 'M-32 0 C-48 -18 -68 -22 -69 4 C-68 28 -48 26 -32 11 Z',
        fill: '#fff3dc #ffc9a8',
        marks: [['M-44 -14 Q-52 4 -44 24 M-55 -18 Q-65 4 -55 26', RED, 4.5]],
        swing: [-30, 5, 12],
      },
      // Mane
      fan([12, 0], [-152, -131, -110, -89, -68]),
      sickleFin([44, 27, -25, 0.7], '#ffd9b0 #e5303a'),
      // Horn
      { path: 'M42 -16 Q42 -32 54 -37 Q50 -28 52 -12 Z', fill: '#ffd9b0 #e5303a', swing: [46, -16, 8, 0.4] },
      body(
        'M-38 -1 C-18 -8 0 -23 26 -23 C48 -23 61 -10 66 3 Q72 9 67 15 C60 28 44 33 24 33 C0 33 -18 18 -38 12 Z',
        '#ffdcb8 #fff7e6',
        [
          ['M-30 -8 Q-26 6 -30 20 M-13 -16 Q-6 6 -13 28 M6 -24 Q14 4 5 34 M28 -26 Q20 6 31 36', '#b8143c #f5482e', 11],
          ['M50 -22 L44 6 Q41 20 46 32', '#b8143c #f5482e', 5],
          ['M-40 7 Q20 36 66 17 L50 40 L-30 36 Z', '#a0205028'],
          ['M-6 -9 Q10 -18 26 -18', '#fff8', 3],
        ],
        [['M68 13 Q60 22 51 15', INK, 2.6]],
      ),
      fan([22, 16, 0, 0.9, -0.76], [-166, -144, -122, -100]),
      gasp([60, 17, 20, 0.95]),
      eye(46, -1, 9.5, '#c96a08'),
    ],
  },
};
