import { bake, gradient, type Sprite } from '../bitmap.js';
import { TAU } from '../paths.js';
import { mix } from './colours.js';
import type { Landscape } from './landscape.js';

export const WEED_FRAMES = 20;
const JOINTS = 24;

/** Where each blade's tip leans to, and its share of the height. */
const BLADES = [
  [-20, 0.74],
  [2, 1],
  [22, 0.6],
  [-6, 0.42],
] as const;

/** One frame of a clump of ribbon weed, anchored at its root. */
export function bakeWeed({ unit, room, water, dusk, weed }: Landscape, height: number, frame: number): Sprite {
  const girth = 0.45 + height / 380;
  return bake([-36 * girth, -height, 38 * girth, 2], unit * room, (context) => {
    BLADES.forEach(([lean, share], blade) => {
      // The whole blade, then its lit half.
      for (const lit of [0, 1]) {
        const colours = weed?.[lit] ?? (lit ? ['#c4f57c', '#3cc088'] : ['#62d47c', '#168c80']);
        const tinted = colours.map((colour) => mix(colour, water, 0.34 - blade * 0.08 + dusk * 0.2));
        context.fillStyle = gradient(context, -height * share, 0, tinted);
        context.beginPath();
        for (let joint = -JOINTS; joint <= JOINTS; joint++) {
          const up = 1 - Math.abs(joint) / JOINTS;
          const sway = 9 * up ** 0.7 * Math.sin((frame / WEED_FRAMES) * TAU - (up * share * height) / 26 + blade * 2);
          const half = (joint < 0 ? -8 : 8 - lit * 8) * Math.sin((0.08 + up * 0.92) * Math.PI);
          context.lineTo((lean * up ** 0.6 + sway + half) * girth, -up * share * height);
        }
        context.fill();
      }
    });
  });
}
