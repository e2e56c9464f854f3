import type { Part } from '../../content/art.js';
import { GEAR_ART } from '../../content/voyage/gear-art.js';
import { LEGENDS } from '../../content/voyage/index.js';
import type { Sprite } from '../../render/bitmap.js';
import type { BoatPosition } from '../../render/boat-animation.js';
import { drawSprite, type Frame } from '../../render/frame.js';
import type { Point } from '../../render/paths.js';
import { swell } from '../../render/scenery/waves.js';
import { drawnY } from '../../render/swimmers.js';
import type { Crates } from '../rules/crates.js';
import type { Gear } from '../rules/gear.js';
import type { PlaceId } from '../rules/route.js';

const MOUNT_PX = 36;
const GEAR_GAP = 27;
const PLAQUE: readonly Part[] = [{ path: 'O0 0 18 11', fill: '#ffe98a #e09a12' }];
const BUBBLE: readonly Part[] = [
  { path: 'O0 0 34', fill: '#bff4ff33', bare: true, marks: [['O0 0 34', '#e6fbffcc', 5]] },
];

function gearSprite({ sprites }: Frame, gear: Gear, size: number): Sprite {
  return sprites.drawing(GEAR_ART[gear].parts, { scale: sprites.scale * size });
}

/** A point on the boat, in the pixels of its drawing. */
function onBoat({ layout, ambientSeconds }: Frame, { hullX }: BoatPosition, x: number, y: number): Point {
  const { waterline, spriteScale } = layout.field;
  return [hullX + x * spriteScale, waterline + swell(hullX, ambientSeconds) + y * spriteScale];
}

/** Each legend that has been landed, on a plaque on the hull. */
export function drawMounts(frame: Frame, boat: BoatPosition, places: readonly PlaceId[]): void {
  places.forEach((place, i) => {
    const legend = LEGENDS[place];
    const at = onBoat(frame, boat, [-8, 28, 62, -58][i]!, [-17, -19, -26, -25][i]!);
    drawSprite(frame, frame.sprites.drawing(PLAQUE), ...at);
    drawSprite(frame, frame.sprites.species(legend, 'swim', 0, false, MOUNT_PX / legend.size[0]), ...at);
  });
}

/** Gear hangs along the keel, and a shield that is still whole shows round the hook. */
export function drawGear(frame: Frame, boat: BoatPosition, gear: readonly Gear[], shieldAt: Point | undefined): void {
  const kinds = [...new Set(gear)];
  kinds.forEach((kind, i) =>
    drawSprite(
      frame,
      gearSprite(frame, kind, 0.5),
      ...onBoat(frame, boat, (i - (kinds.length - 1) / 2) * GEAR_GAP, 26),
    ),
  );
  if (shieldAt) drawSprite(frame, frame.sprites.drawing(BUBBLE), ...shieldAt);
}

export function drawCrateLabels(frame: Frame, { crates, offer }: Crates): void {
  crates.forEach((crate, i) => {
    if (crate.state === 'swimming')
      drawSprite(frame, gearSprite(frame, offer[i]!, 1.05), crate.x, drawnY(crate, frame.ambientSeconds));
  });
}
