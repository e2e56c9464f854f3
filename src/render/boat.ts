import { clamp, lerp } from '../engine/maths.js';
import { INK, type Part } from '../content/art.js';
import { FISHER, GRIP } from './fisher-art.js';
import { inField, drawSprite, type Frame } from './frame.js';
import type { Point } from './paths.js';
import { drawTrophy } from './haul.js';
import type { BoatAnimation, BoatPosition } from './boat-animation.js';
import type { Scene } from './scene.js';
import { swell } from './scenery/waves.js';
import type { FieldLayout } from './field-layout.js';

const FISHER_FRAMES = 4;
const ROD_DIP = 26;
export const MASCOT_SIZE = [88, 88] as const;
/** Of its height, this much is hidden in the hull. */
const MASCOT_SEAT = 0.12;

/** Centred on its hit box, with the eye that takes the line at the top. */
const HOOK: readonly Part[] = [
  { path: 'M0 -10 L0 4 C0 15 -14 15 -13 2 L-9 5', tube: 3.4, fill: '#fff6b0 #ffc21f' },
  { path: 'O0 -13 6', fill: '#fff', marks: [['M-7 -20 L7 -20 L7 -13 L-7 -13 Z', '#ff4438']] },
];

const BAITED_HOOK: readonly Part[] = [
  ...HOOK,
  { path: 'M6 0 Q-4 0 -2 8 T-10 14 T-16 22', tube: 4.4, fill: '#ffa3b8 #f0628c' },
];

/** Where she holds the hook to bait it, from the middle of the boat's waterline. */
const BAITING_AT = [54, -62] as const;

/** A chequered tape across the line. */
const FINISH_MARK: readonly Part[] = [
  {
    path: 'M-24 -8 L24 -8 L24 8 L-24 8 Z',
    fill: '#fff',
    marks: [-24, -16, -8, 0, 8, 16].map((x, i) => [
      `M${x} 0 L${x + 8} 0 L${x + 8} ${i % 2 ? 8 : -8} L${x} ${i % 2 ? 8 : -8} Z`,
      INK,
    ]),
  },
];

export function hookPoint({ tipX, tipY, angle, rope }: BoatPosition): Point {
  return [tipX + rope * Math.sin(angle), tipY + rope * Math.cos(angle)];
}

/** Where the rod ends. A load pulls it down the line, so the hook stays where the rules have it. */
function rodTip(layout: FieldLayout, position: BoatPosition): Point {
  return hookPoint({ ...position, rope: position.bend * ROD_DIP * layout.field.spriteScale });
}

type Crew = Pick<BoatAnimation, 'pose'> & Partial<Pick<BoatAnimation, 'haul' | 'trophy'>>;

/** Draws the rod, the haul, the fisher and the hull, rocking on the swell. */
export function drawBoat(
  frame: Frame,
  position: BoatPosition,
  { hull, look: { mascot } }: Scene,
  { pose: mood, haul, trophy }: Crew,
): void {
  const { layout, sprites, ambientSeconds: seconds } = frame;
  const { waterline, spriteScale } = layout.field;
  const { hullX, bend, facing: reach } = position;
  // She narrows as the rod passes over her, which reads as turning round.
  const facing = (reach < 0 ? -1 : 1) * clamp(0.55 + Math.abs(reach) * 1.5, 0, 1);
  const y = waterline + swell(hullX, seconds);
  const tilt = (swell(hullX + 40, seconds) - swell(hullX - 40, seconds)) / 110 + reach * bend * 0.07;

  const gripX = hullX + GRIP[mood][0] * facing * spriteScale;
  const gripY = y + GRIP[mood][1] * spriteScale;
  const [endX, endY] = rodTip(layout, position);
  inField(frame, (context) => {
    context.beginPath();
    context.moveTo(lerp(gripX, endX, -0.12), lerp(gripY, endY, -0.25));
    context.quadraticCurveTo(lerp(gripX, endX, 0.55), endY - (2 + bend * 44) * spriteScale, endX, endY);
    for (const [colour, width] of [
      [INK, 7],
      ['#e8a552', 3.2],
    ] as const) {
      context.strokeStyle = colour;
      context.lineWidth = width * spriteScale;
      context.stroke();
    }
  });
  haul?.draw(frame, hullX, y);
  const cycle = seconds * (mood === 'waiting' ? 0.8 : 2.5);
  if (mascot) {
    // It rocks, faster when there is work to do, and is never mirrored, so that lettering stays readable.
    const sprite = sprites.sticker(mascot, cycle);
    drawSprite(frame, sprite, hullX, y - 26 * spriteScale + (sprite.top / layout.scale) * (1 - MASCOT_SEAT * 2));
  } else {
    const sprite = sprites.drawing(FISHER, { pose: mood, cycle, mirrored: facing < 0 }, FISHER_FRAMES);
    drawSprite(frame, sprite, hullX, y, 0, Math.abs(facing), 1);
  }
  drawSprite(frame, sprites.turned(hull, tilt, 0.5), hullX, y);
  if (trophy) drawTrophy(frame, trophy, hullX + Math.sign(facing) * 96 * spriteScale, y - 76 * spriteScale, facing < 0);
}

/** Marks how much rope is left when a fight is won. */
export function drawFinishMark(frame: Frame, position: BoatPosition, rope: number): void {
  drawSprite(frame, frame.sprites.turned(FINISH_MARK, -position.angle, 3), ...hookPoint({ ...position, rope }));
}

interface Line {
  readonly baited: boolean;
  /** How far its middle is pushed to the right. */
  readonly bow?: number;
  /** Warns of tension. */
  readonly colour?: string;
}

/** Draws the line and the hook. */
export function drawLine(frame: Frame, position: BoatPosition, { baited, bow, colour = '#fff' }: Line): void {
  const { waterline, spriteScale } = frame.layout.field;
  const { hullX, facing, drawnIn } = position;
  const [tipX, tipY] = rodTip(frame.layout, position);
  const [freeX, freeY] = hookPoint(position);
  const x = lerp(freeX, hullX + facing * BAITING_AT[0] * spriteScale, drawnIn);
  const y = lerp(freeY, waterline + BAITING_AT[1] * spriteScale, drawnIn);

  inField(frame, (context) => {
    context.beginPath();
    context.moveTo(tipX, tipY);
    // A straight line with square ends is a rectangle, which is much quicker to fill.
    context.lineCap = 'butt';
    if (bow) context.quadraticCurveTo((tipX + x) / 2 + bow, (tipY + y) / 2, x, y);
    else context.lineTo(x, y);
    for (const [paint, width] of [
      [`${INK}66`, 3.6],
      [colour, 1.8],
    ] as const) {
      context.strokeStyle = paint;
      context.lineWidth = width;
      context.stroke();
    }
  });
  drawSprite(frame, frame.sprites.turned(baited ? BAITED_HOOK : HOOK, -position.angle, 3), x, y);
}
