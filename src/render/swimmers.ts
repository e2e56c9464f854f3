import { PRIZE_POINTS, type Fish } from '../engine/fish.js';
import { STEP_SECONDS } from '../engine/maths.js';
import { INK, type Part } from '../content/art.js';
import { artOf } from '../content/parcel.js';
import { stamp } from './bitmap.js';
import type { Frame } from './frame.js';
import { TAU } from './paths.js';

const BOB_PX = 2;
const WARNING_INSET = 62;
const WARNING_WIDTH = 66;

/** A bubble that points the way the prize will swim. */
const WARNING: readonly Part[] = [
  { path: 'M30 -26 L62 0 L30 26 Z', fill: '#ffe066 #ffa41b' },
  { path: 'O0 0 46', fill: '#ffe066 #ffa41b' },
  { path: 'O0 0 39', fill: '#fffbe9 #ffeeb8', bare: true, marks: [['O0 0 39', `${INK}33`, 3]] },
];

/** A minus sign, so that what costs points is marked by more than its colour or its face. */
const HAZARD: readonly Part[] = [{ path: 'O0 0 10', fill: '#ee2b3b', marks: [['M-4 0 L4 0', '#fff', 4]] }];

const isHazard = ({ species }: Fish): boolean => species.points < 0;

function drawWarning({ context, layout, sprites, ambientSeconds }: Frame, fish: Fish): void {
  const { field, scale } = layout;
  const mirrored = fish.direction < 0;
  const inset = (WARNING_INSET + 8 * Math.sin(ambientSeconds * TAU * 1.5)) * field.spriteScale;
  const x = (mirrored ? field.width - inset : inset) * scale;
  const y = Math.min(fish.y, field.height - field.thumbRoom) * scale;
  const zoom = WARNING_WIDTH / Math.max(...fish.species.size);
  stamp(context, sprites.drawing(WARNING, { mirrored }), x, y);
  stamp(context, sprites.species(fish.species, 'swim', 0, mirrored, zoom), x, y);
}

/** Draws all that swims free, and a warning for each prize that is about to enter. */
export function drawSwimmers(frame: Frame, water: readonly Fish[]): void {
  const { context, layout, sprites, seconds, ambientSeconds, alpha } = frame;
  const { field, scale } = layout;
  const margin = layout.left / scale;
  // Hazards go on top, so that none can hide behind a prize.
  for (const fish of [...water.filter((each) => !isHazard(each)), ...water.filter(isHazard)]) {
    if (fish.state === 'hooked' || fish.state === 'landed') continue;
    const { species, width } = fish;
    const x = fish.x + fish.velocity * (alpha - 1) * STEP_SECONDS;
    const inside = Math.min(x, field.width - x) + width / 2;
    if (inside <= 0) continue;
    // Where there is scenery beside the field, fish come out of the haze so that they do not pop into view.
    if (margin) context.globalAlpha = Math.min(1, inside / Math.min(width, margin * 2));
    // Depth is as good as random, and keeps a school from beating in step.
    const cycle = (seconds / artOf(species).cycleSeconds) * (fish.state === 'fleeing' ? 3 : 1) + fish.laneY;
    const bob = species.walks ? 0 : BOB_PX * Math.sin(ambientSeconds * 2 + fish.laneY);
    stamp(context, sprites.species(species, 'swim', cycle, fish.direction < 0), x * scale, (fish.y + bob) * scale);
    if (isHazard(fish))
      stamp(context, sprites.drawing(HAZARD), (x + width * 0.4) * scale, (fish.y + bob - fish.height * 0.4) * scale);
  }
  context.globalAlpha = 1;
  for (const fish of water) {
    if (fish.state === 'swimming' && fish.species.points >= PRIZE_POINTS && fish.travelled(field) < 0) {
      drawWarning(frame, fish);
    }
  }
}
