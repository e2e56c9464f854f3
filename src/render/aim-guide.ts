import type { Part } from '../species/art.js';
import { stamp } from './bitmap.js';
import type { Frame } from './frame.js';
import type { Stance } from './rig.js';
import { hookPoint } from './vessel.js';

const SPACING = 32;
const DOT: readonly Part[] = [
  { path: 'O0 0 5.4', fill: '#1d2140aa', bare: true },
  { path: 'O0 0 3.8', fill: '#ffe45e', bare: true },
];

/** Dots along the line that a cast would take now, as far as it would go. */
export function drawAimGuide({ context, view, sprites }: Frame, stance: Stance, range: number): void {
  const spacing = SPACING * view.field.spriteScale;
  const dot = sprites.drawing(DOT);
  for (let rope = stance.rope + spacing * 1.4; rope < range; rope += spacing) {
    const [x, y] = hookPoint(view, { ...stance, rope });
    stamp(context, dot, x * view.scale, y * view.scale);
  }
}
