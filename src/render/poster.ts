import { Boat } from '../engine/boat.js';
import { clamp } from '../engine/maths.js';
import type { Rules } from '../engine/rules.js';
import type { Species } from '../content/species.js';
import { drawSprite } from './frame.js';
import type { Scene } from './scene.js';
import { drawBoat, drawLine } from './boat.js';

/** Across and down as shares of the field, and the tilt in radians. Most valuable first, around the Play button. */
type Spot = readonly [x: number, y: number, tilt: number];

// prettier-ignore
const WIDE: readonly Spot[] = [
  [0.27, 0.915, 0], [0.86, 0.79, 0.1], [0.135, 0.76, -0.12], [0.79, 0.6, 0.12], [0.11, 0.585, -0.1],
  [0.72, 0.9, 0], [0.93, 0.47, 0.1], [0.76, 0.42, 0.1], [0.1, 0.43, -0.15], [0.245, 0.46, -0.2],
];
// prettier-ignore
const TALL: readonly Spot[] = [
  [0.5, 1.06, 0], [0.14, 0.97, -0.1], [0.82, 0.97, 0.05], [0.8, 0.485, 0.1], [0.17, 0.485, -0.12],
  [0.07, 0.71, 0], [0.93, 0.71, 0.1], [0.52, 0.485, 0.1], [0.85, 0.28, -0.15], [0.12, 0.28, -0.2],
];
const ZOOM = 1.12;

/** The still behind the start screen: the boat, and the best of what this game has to catch. */
export function drawPoster(scene: Scene, rules: Rules): void {
  const { width, height } = rules.field;
  const tall = height > width;
  const prizes = rules.roster.filter(({ points }) => points >= 0).sort((a, b) => b.points - a.points);
  // The host's own catches are what its poster is for, so they are the last to be left out.
  const isOwn = ({ src, emoji }: Species): boolean => Boolean(src ?? emoji);
  const chosen = [...prizes.filter(isOwn), ...prizes.filter((species) => !isOwn(species))].slice(0, WIDE.length);
  const shown = prizes.filter((species) => chosen.includes(species));
  const { reach, tipY } = new Boat(rules);
  const tipX = width * (tall ? 0.62 : 0.29);
  const position = {
    hullX: tipX - reach,
    tipX,
    tipY,
    facing: 1,
    angle: 0,
    rope: height * (tall ? 0.08 : 0.3),
    bend: 0.2,
    drawnIn: 0,
  };

  scene.draw(
    { seconds: 0, alpha: 1, lookX: 0 },
    {
      afloat(frame) {
        (tall ? TALL : WIDE).forEach(([x, y, tilt], i) => {
          const species = shown[i % shown.length];
          if (!species) return;
          const sprite = frame.sprites.species(species, 'swim', i / 4, x > 0.5, ZOOM);
          // Whatever its shape, all of it stays on the canvas.
          const inset = (sprite.image.width / 2 - frame.layout.left) / frame.layout.scale;
          drawSprite(frame, sprite, clamp(x * width, inset, width - inset), y * height, tilt);
        });
        drawBoat(frame, position, scene, { pose: 'waiting' });
      },
      inFront: (frame) => drawLine(frame, position, { baited: true }),
    },
  );
}
