import { clamp, lerp } from '../engine/maths.js';
import { INK, type Part } from '../content/art.js';
import { FISHER, GRIP, type Pose } from './fisher-art.js';
import { inField, drawSprite, type Frame } from './frame.js';
import type { Point } from './paths.js';
import type { BoatPosition } from './boat-animation.js';
import { swell } from './scenery/waves.js';
import type { FieldLayout } from './field-layout.js';

const FISHER_FRAMES = 4;
const ROD_DIP = 26;

/** Centred on its hit box, with the eye that takes the line at the top. */
const HOOK: readonly Part[] = [
  { path: 'M0 -10 L0 4 C0 15 -14 15 -13 2 L-9 5', tube: 3.4, fill: '#fff6b0 #ffc21f' },
  { path: 'O0 -13 6', fill: '#fff', marks: [['M-7 -20 L7 -20 L7 -13 L-7 -13 Z', '#ff4438']] },
];

export function hookPoint({ tipX, tipY, angle, rope }: BoatPosition): Point {
  return [tipX + rope * Math.sin(angle), tipY + rope * Math.cos(angle)];
}

/** Where the rod ends. A load pulls it down the line, so the hook stays where the rules have it. */
function rodTip(layout: FieldLayout, position: BoatPosition): Point {
  return hookPoint({ ...position, rope: position.bend * ROD_DIP * layout.field.spriteScale });
}

/** Draws the rod, the fisher and the hull, rocking on the swell. */
export function drawBoat(frame: Frame, position: BoatPosition, mood: Pose, hull: readonly Part[]): void {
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
  const cycle = seconds * (mood === 'waiting' ? 0.8 : 2.5);
  drawSprite(
    frame,
    sprites.drawing(FISHER, { pose: mood, cycle, mirrored: facing < 0 }, FISHER_FRAMES),
    hullX,
    y,
    0,
    Math.abs(facing),
    1,
  );
  drawSprite(frame, sprites.turned(hull, tilt, 0.5), hullX, y);
}

/** Draws the line and the hook. `slack` is how far the line bows; `colour` warns of tension. */
export function drawLine(frame: Frame, position: BoatPosition, slack: number, colour = '#fff'): void {
  const [tipX, tipY] = rodTip(frame.layout, position);
  const [x, y] = hookPoint(position);
  const bow = slack * position.rope * 0.04 * Math.sin(frame.seconds * 5);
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
  drawSprite(frame, frame.sprites.turned(HOOK, -position.angle, 3), x, y);
}
