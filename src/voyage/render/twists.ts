import type { Part } from '../../content/art.js';
import { bake } from '../../render/bitmap.js';
import { drawSprite, type Frame } from '../../render/frame.js';
import type { Point } from '../../render/paths.js';
import { glow } from '../../render/scenery/shapes.js';
import { currentPhase, type Tide } from '../rules/tide.js';

const STREAKS = 9;
const DRIFT_PX = 260;
const STREAK: readonly Part[] = [
  { path: 'M-46 2 Q-20 -7 4 0 T46 -2 Q26 10 2 3 T-46 2 Z', fill: '#eaffd9', bare: true },
];
const LAMP_PX = 190;
const LAMP = {};

/** Streaks that move with the water, and are the plainer the faster it runs. */
export function drawCurrent(frame: Frame, { steps }: Tide): void {
  const { width, height, waterline } = frame.layout.field;
  const turn = currentPhase(steps + frame.alpha);
  const drift = frame.ambientSeconds ? -Math.cos(turn) * DRIFT_PX : 0;
  frame.context.globalAlpha = Math.abs(Math.sin(turn)) * 0.4;
  for (let i = 0; i < STREAKS; i++) {
    const y = waterline + ((height - waterline) * (i + 1)) / (STREAKS + 3);
    drawSprite(frame, frame.sprites.drawing(STREAK), ((i * 0.618) % 1) * width + drift, y);
  }
  frame.context.globalAlpha = 1;
}

/** The light round the hook, within which the dark gives up its fish. */
export function drawLamplight(frame: Frame, hookAt: Point, reach: number): void {
  const { sprites } = frame;
  const radius = LAMP_PX * Math.min(reach, 1.3);
  const light = sprites.cached(LAMP, `${radius}`, () =>
    bake([-1, -1, 1, 1], radius * sprites.scale, (context) => glow(context, '#9fe8ff', 0.5, 0, 0, 1)),
  );
  drawSprite(frame, light, ...hookAt);
}
