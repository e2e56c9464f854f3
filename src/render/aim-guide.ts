import { INK, type Part } from '../content/art.js';
import type { Cast } from '../engine/cast.js';
import type { Fish } from '../engine/fish.js';
import { clamp } from '../engine/maths.js';
import { bake, stamp, type Sprite } from './bitmap.js';
import type { BoatPosition } from './boat-animation.js';
import { hookPoint } from './boat.js';
import { drawSprite, type Frame } from './frame.js';
import { TAU } from './paths.js';
import type { Lettering } from './popups.js';
import { drawnX } from './swimmers.js';

const SPACING = 32;
const TAG_SIZE = 28;
const RING_WIDTH = 5;
const [GOOD, BAD, NOTHING] = ['#ffe45e', '#ff5a4d', '#ffffffb0'];

const dotOf = (fill: string): readonly Part[] => [
  { path: 'O0 0 5.4', fill: '#1d214088', bare: true },
  { path: 'O0 0 3.8', fill, bare: true },
];
const DOTS = { [GOOD]: dotOf(GOOD), [BAD]: dotOf(BAD), [NOTHING]: dotOf(NOTHING) };

function colourOf(fish: Fish | undefined): string {
  if (!fish) return NOTHING;
  return fish.species.points < 0 ? BAD : GOOD;
}

function ring({ sprites, layout }: Frame, fish: Fish): Sprite {
  const [across, down] = [fish.width * 0.56 + 8, fish.height * 0.56 + 10];
  const [x, y] = [across + RING_WIDTH, down + RING_WIDTH];
  return sprites.cached(fish.species, 'ring', () =>
    bake([-x, -y, x, y], layout.scale, (context) => {
      context.ellipse(0, 0, across, down, 0, 0, TAU);
      for (const [colour, width] of [
        [INK, RING_WIDTH + 3],
        [colourOf(fish), RING_WIDTH],
      ] as const) {
        context.strokeStyle = colour;
        context.lineWidth = width;
        context.stroke();
      }
    }),
  );
}

/** A price tag, which looks nothing like points that have been won or lost. */
function tagOf({ sprites, layout }: Frame, fish: Fish, lettering: Lettering): Sprite {
  const text = fish.species.label ?? lettering.format(fish.species.points);
  const [x, y] = [(text.length * 0.33 + 0.25) * TAG_SIZE, TAG_SIZE * 0.6];
  return sprites.cached(lettering, `tag ${text}`, () =>
    bake([-x - 2, -y - 2, x + 2, y + 2], layout.scale, (context) => {
      context.roundRect(-x, -y, x * 2, y * 2, y);
      context.fillStyle = fish.species.points < 0 ? '#ffc9c2' : GOOD;
      context.fill();
      context.strokeStyle = context.fillStyle = INK;
      context.lineWidth = 2.5;
      context.stroke();
      context.font = `900 ${TAG_SIZE}px ${lettering.font}`;
      context.textAlign = 'center';
      context.fillText(text, 0, TAG_SIZE * 0.36, x * 1.8);
    }),
  );
}

/** Dots along the line that a cast would take now, as far as it would get. */
export function drawAimLine(frame: Frame, position: BoatPosition, { rope: end, fish }: Cast): void {
  const { context, layout, sprites } = frame;
  const spacing = SPACING * layout.field.spriteScale;
  const dots = DOTS[colourOf(fish)]!;
  const dot = sprites.drawing(dots);
  for (let rope = position.rope + spacing * 1.4; rope < end - spacing / 2; rope += spacing) {
    const [x, y] = hookPoint({ ...position, rope });
    stamp(context, dot, x * layout.scale, y * layout.scale);
  }
  // A swimming fish is not there yet, so the place where they will meet has a mark of its own.
  if (fish)
    drawSprite(frame, sprites.drawing(dots, { scale: sprites.scale * 2 }), ...hookPoint({ ...position, rope: end }));
}

/** Rings the fish that a cast would hook, and says what it is worth. */
export function drawAimRing(frame: Frame, fish: Fish, lettering: Lettering): void {
  const x = drawnX(fish, frame.alpha);
  drawSprite(frame, ring(frame, fish), x, fish.y);
  const tag = tagOf(frame, fish, lettering);
  const inset = -tag.left / frame.layout.scale;
  const tagX = clamp(x, inset, frame.layout.field.width - inset);
  drawSprite(frame, tag, tagX, fish.y - fish.height * 0.56 - TAG_SIZE * 0.6);
}
