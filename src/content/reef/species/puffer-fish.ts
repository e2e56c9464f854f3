import { eye, INK, posed, type Mark, type Part } from '../../art.js';
import { fanFin, gasp, glare, SHINE } from './fish-parts.js';
import type { DrawnSpecies } from '../../species.js';

const SKIN = '#7cc230 #d6ee5c #d6ee5c';
const BELLY = '#fffbe0';
const SPOT = '#4f942c';
const SHADE = '#b0701430';
const BLUSH = '#ffa68c';
const FIN = '#ffe066 #ffa62e';
const RAY = '#d98a1f';
const RESTING_MARKS: Mark[] = [
  ['M-46 2 Q-20 12 10 8 T60 4 L60 40 L-40 40 Z', BELLY],
  ['M-44 -3 C-20 -30 20 -44 56 -12 L40 -44 L-40 -40 Z', '#2f8a3c40'],
  ['O-24 -9 3 O-12 -21 4 O-6 -8 4 O4 -24 3 O12 -13 4', SPOT],
  ['M-44 2 Q4 46 56 16 L40 44 L-40 40 Z', SHADE],
  ['M5 24 L4 30 L10 25 M22 22 L22 28 L27 22', RAY, 2],
  ['M10 -31 Q20 -32 28 -29', SHINE, 3.5],
  ['O38 10 7 4', BLUSH],
];

/** A ring of spikes behind the body, with gaps for the mouth and the tail. */
function spikes(radiusX: number, radiusY: number, length: number): Part {
  const path = `M${radiusX - 6} -8 L${radiusX + (length * radiusX) / radiusY} 0 L${radiusX - 6} 8`;
  const parts = [32, 51, 70, 89, 108, 127, 146]
    .flatMap((d) => [d, -d])
    .map((degrees): Part => ({ path, fill: BELLY, place: [0, 0, degrees] }));
  return { parts, place: [8, 0, 0, 1, radiusY / radiusX] };
}

export const pufferFish: DrawnSpecies = {
  id: 'puffer-fish',
  name: 'Puffer Fish',
  names: { es: 'Pez globo', pt: 'Baiacu', fr: 'Poisson-globe', de: 'Kugelfisch', ja: 'フグ' },
  icon: '🐡',
  points: 25,
  rarity: 'uncommon',
  strength: 10,
  escapeRate: 2,
  lanes: ['upper', 'middle', 'deep'],
  speed: [72, 90],
  cooldown: 3.2,
  spawnWeight: 3,
  cap: 2,
  size: [84, 62],
  art: {
    width: 126,
    mouth: [56, 9],
    cycleSeconds: 0.6,
    parts: [
      posed(
        {
          pulse: [10, 0, 0, 0.025],
          parts: [
            fanFin([-38, 0, 0, 1.05, 1.3], FIN, RAY),
            spikes(47, 36, 13),
            {
              path: 'M-44 -5 C-30 -20 -18 -37 12 -37 C42 -37 58 -18 58 2 C58 24 38 37 12 37 C-18 37 -30 18 -44 6 Z',
              fill: SKIN,
              marks: RESTING_MARKS,
            },
            fanFin([6, 9, -10, 0.8], FIN, RAY, 26),
            // Pout
            { path: 'M49 6 C52 -4 68 -3 60 6 C66 15 52 16 49 6 Z', fill: '#ff9d7a', marks: [['M54 6 L62 6', INK, 2]] },
            eye(35, -11, 11.5, '#c9661a'),
          ],
        },
        {
          place: [-4, 0, 0, 1.1],
          pulse: [10, 0, 0.025, 0.025],
          parts: [
            fanFin([-38, 0, 0, 1, 1.2], FIN, RAY),
            spikes(51, 51, 17),
            {
              path: 'O8 0 52',
              fill: SKIN,
              marks: [
                ['O10 40 60 32', BELLY],
                ['O-30 -22 4 O-18 -36 4 O-34 -6 3 O-14 -18 5 O0 -30 3', SPOT],
                ['M-44 10 Q0 62 54 26 L40 60 L-40 60 Z', SHADE],
                ['M-16 22 L-20 30 L-11 27 M4 30 L4 39 L10 32 M24 29 L28 37 L31 28', RAY, 2],
                ['M-6 -43 Q6 -47 18 -45', SHINE, 4],
                ['O30 12 8 5', BLUSH],
              ],
            },
            fanFin([-2, 6, -10, 0.8], FIN, RAY, 26),
            gasp([52, 10, 10, 0.95]),
            glare(31, -14, 12, INK, 0),
          ],
        },
      ),
    ],
  },
};
