import type { RoundEvent } from '../engine/events.js';
import { STEP_SECONDS } from '../engine/maths.js';
import type { Round } from '../engine/round.js';
import { drawAimGuide } from './aim-guide.js';
import { Effects } from './effects.js';
import type { FieldLayout } from './field-layout.js';
import type { Point } from './paths.js';
import { dangerColour, HookedCatch } from './hooked-catch.js';
import { BoatAnimation } from './boat-animation.js';
import type { Scene } from './scene.js';
import { drawSwimmers } from './swimmers.js';
import { drawBoat, drawLine, hookPoint } from './boat.js';

/** Where the fight is, as shares of the canvas, and how it stands: 1 is safe and 0 is lost. */
export interface Gauge {
  readonly x: number;
  readonly y: number;
  /** Which side of the hook has room for the bar: -1 or 1. */
  readonly side: number;
  readonly power: number;
}

/** The picture of one round. It reads the round and never changes it. */
export class RoundRenderer {
  /** Where the hook was last drawn, in field pixels. */
  #hookAt: Point = [0, 0];
  #gaugeSide = 1;
  readonly #round: Round;
  readonly #boat: BoatAnimation;
  readonly #effects = new Effects();
  #hooked: HookedCatch | undefined;

  constructor(round: Round) {
    this.#round = round;
    this.#boat = new BoatAnimation(round);
  }

  /** Called after every step. */
  follow(events: readonly RoundEvent[]): void {
    const round = this.#round;
    const { hook } = round;
    const fish = (hook.fight ?? hook.throw)?.fish;
    if (fish !== this.#hooked?.fish) this.#hooked = fish && new HookedCatch(fish);
    this.#hooked?.follow(hook);
    if (hook.fight && events.some(({ type }) => type === 'bite')) {
      // In front of its nose, where the body does not hang, unless a side of the field is near.
      const offCentre = hook.x / round.rules.field.width - 0.5;
      this.#gaugeSide = Math.abs(offCentre) > 0.2 ? -Math.sign(offCentre) : hook.fight.fish.direction;
    }
    this.#boat.follow(round, events);
    this.#effects.follow(round, events);
  }

  /** Where the power bar belongs in the frame last drawn, if there is a fight. */
  gauge({ left, top, scale, width, height }: FieldLayout): Gauge | undefined {
    const { fight } = this.#round.hook;
    if (!fight?.resists) return undefined;
    const [x, y] = this.#hookAt;
    return { x: (left + x * scale) / width, y: (top + y * scale) / height, side: this.#gaugeSide, power: fight.power };
  }

  draw(scene: Scene, alpha: number): void {
    const { hook, fish, steps, over } = this.#round;
    const seconds = Math.max(0, steps - 1 + alpha) * STEP_SECONDS;
    const position = this.#boat.at(alpha);
    const hooked = this.#hooked;
    const lookX = (position.hullX / scene.layout.field.width) * 2 - 1;
    this.#hookAt = hookPoint(position);

    scene.draw(
      { seconds, alpha, lookX, shake: over ? undefined : this.#effects.shake(seconds) },
      {
        afloat: (frame) => {
          if (hook.state === 'IDLE' && !over) drawAimGuide(frame, position, hook.range);
          drawSwimmers(frame, fish);
          drawBoat(frame, position, this.#boat.pose, scene.hull);
        },
        inFront: (frame) => {
          const taut = hooked && hook.fight?.resists;
          drawLine(
            frame,
            position,
            hook.state === 'RETRIEVING_EMPTY' ? 1 : 0,
            taut ? dangerColour(hooked.tension) : undefined,
          );
          hooked?.draw(frame, hook, this.#hookAt);
          if (!over) this.#effects.draw(frame, scene.look, hook.sight(fish));
        },
      },
    );
  }
}
