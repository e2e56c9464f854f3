import { INK, type Part } from '../content/art.js';
import { artOf } from '../content/parcel.js';
import { PRIZE_POINTS, type Fish } from '../engine/fish.js';
import { STEP_SECONDS } from '../engine/maths.js';
import { stamp } from './bitmap.js';
import { drawSprite, type Frame } from './frame.js';
import { TAU } from './paths.js';

const BOB_PX = 2;
const WARNING_INSET = 62;
const WARNING_WIDTH = 66;
const DAZED_FRAMES = 6;

/** A bubble that points the way the prize will swim. */
const WARNING: readonly Part[] = [
  { path: 'M30 -26 L62 0 L30 26 Z', fill: '#ffe066 #ffa41b' },
  { path: 'O0 0 46', fill: '#ffe066 #ffa41b' },
  { path: 'O0 0 39', fill: '#fffbe9 #ffeeb8', bare: true, marks: [['O0 0 39', `${INK}33`, 3]] },
];

/** A minus sign, so that what costs points is marked by more than its colour or its face. */
const HAZARD: readonly Part[] = [{ path: 'O0 0 10', fill: '#ee2b3b', marks: [['M-4 0 L4 0', '#fff', 4]] }];

/** The stars that a fish sees after breaking free. */
const DAZED: readonly Part[] = [-1, 0, 1].map((i) => ({
  path: 'M0 -11 Q2 -2 11 0 Q2 2 0 11 Q-2 2 -11 0 Q-2 -2 0 -11 Z',
  fill: '#fff3a0 #ffc21f',
  pulse: [0, 0, 0.3, 0.3, i / 3],
  place: [i * 24, Math.abs(i) * 8],
}));

const isHazard = ({ species }: Fish): boolean => species.points < 0;

/** Where a fish is between two steps. */
export function drawnX(fish: Fish, alpha: number): number {
  return fish.x + fish.velocity * (alpha - 1) * STEP_SECONDS;
}

export function drawnY({ y, laneY, species }: Fish, ambientSeconds: number): number {
  return y + (species.walks ? 0 : BOB_PX * Math.sin(ambientSeconds * 2 + laneY));
}

/** Marks a fish whose centre is drawn here, if it costs points. */
export function drawHazardSign(frame: Frame, fish: Fish, x: number, y: number): void {
  if (isHazard(fish)) drawSprite(frame, frame.sprites.drawing(HAZARD), x + fish.width * 0.4, y - fish.height * 0.4);
}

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

/** Draws all that swims free, and a warning for each prize that is about to enter. Fish last `sideRoom` past a side. */
export function drawSwimmers(frame: Frame, water: readonly Fish[], sideRoom = 0): void {
  const { context, layout, sprites, seconds, ambientSeconds, alpha } = frame;
  const { field } = layout;
  const margin = layout.left / layout.scale;
  // Where more scenery shows beside the field than they swim through, they fade so as not to pop in and out.
  const hazy = margin > sideRoom;
  // Hazards go on top, so that none can hide behind a prize.
  for (const fish of [...water.filter((each) => !isHazard(each)), ...water.filter(isHazard)]) {
    if (fish.state === 'hooked' || fish.state === 'landed') continue;
    const { species, width, opacity } = fish;
    const x = drawnX(fish, alpha);
    const inside = Math.min(x, field.width - x) + width / 2 + Math.min(margin, sideRoom);
    if (inside <= 0 || !opacity) continue;
    context.globalAlpha = opacity * (hazy ? Math.min(1, inside / Math.min(width, margin * 2)) : 1);
    const dazed = fish.lingerSeconds > 0;
    // Depth is as good as random, and keeps a school from beating in step.
    const cycle = (seconds / artOf(species).cycleSeconds) * (fish.state === 'fleeing' && !dazed ? 3 : 1) + fish.laneY;
    const y = drawnY(fish, ambientSeconds);
    drawSprite(frame, sprites.species(species, fish.gapes ? 'hooked' : 'swim', cycle, fish.direction < 0), x, y);
    drawHazardSign(frame, fish, x, y);
    if (!dazed) continue;
    const stars = sprites.drawing(DAZED, { cycle: ambientSeconds }, DAZED_FRAMES);
    drawSprite(frame, stars, x + fish.direction * width * 0.3, y - fish.height / 2 - 8);
  }
  context.globalAlpha = 1;
  for (const fish of water) {
    if (fish.state === 'swimming' && fish.species.points >= PRIZE_POINTS && fish.travelled(field) < 0) {
      drawWarning(frame, fish);
    }
  }
}
