import type { Part } from '../content/art.js';
import { stamp } from './bitmap.js';
import type { Frame } from './frame.js';
import type { BoatPosition } from './boat-animation.js';
import { hookPoint } from './boat.js';

const SPACING = 32;
const DOT: readonly Part[] = [
  { path: 'O0 0 5.4', fill: '#1d2140aa', bare: true },
  { path: 'O0 0 3.8', fill: '#ffe45e', bare: true },
];

/** Dots along the line that a cast would take now, as far as it would go. */
export function drawAimGuide({ context, layout, sprites }: Frame, position: BoatPosition, range: number): void {
  const spacing = SPACING * layout.field.spriteScale;
  const dot = sprites.drawing(DOT);
  for (let rope = position.rope + spacing * 1.4; rope < range; rope += spacing) {
    const [x, y] = hookPoint({ ...position, rope });
    stamp(context, dot, x * layout.scale, y * layout.scale);
  }
}
