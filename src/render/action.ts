import type { RoundEvent } from '../engine/events.js';
import { STEP_SECONDS } from '../engine/maths.js';
import type { Round } from '../engine/round.js';
import { drawAimGuide } from './aim-guide.js';
import { Effects } from './effects.js';
import type { Point } from './pen.js';
import { dangerColour, Quarry } from './quarry.js';
import { Rig } from './rig.js';
import type { Scene } from './scene.js';
import { drawTraffic } from './traffic.js';
import { drawBoat, drawLine, hookPoint } from './vessel.js';

/** The picture of one round. It reads the round and never changes it. */
export class Action {
  /** Where the hook was last drawn, in field pixels. */
  hookAt: Point = [0, 0];
  readonly #round: Round;
  readonly #rig: Rig;
  readonly #effects = new Effects();
  #quarry: Quarry | undefined;

  constructor(round: Round) {
    this.#round = round;
    this.#rig = new Rig(round);
  }

  /** Called after every step. */
  follow(events: readonly RoundEvent[]): void {
    const round = this.#round;
    const { hook } = round;
    const fish = (hook.fight ?? hook.throw)?.fish;
    if (fish !== this.#quarry?.fish) this.#quarry = fish && new Quarry(fish);
    this.#quarry?.follow(hook);
    this.#rig.follow(round, events);
    this.#effects.follow(round, events);
  }

  draw(scene: Scene, alpha: number): void {
    const { hook, fish, steps, over } = this.#round;
    const seconds = Math.max(0, steps - 1 + alpha) * STEP_SECONDS;
    const stance = this.#rig.at(alpha);
    const quarry = this.#quarry;
    const lookX = (stance.hullX / scene.view.field.width) * 2 - 1;
    this.hookAt = hookPoint(scene.view, stance);

    scene.draw(
      { seconds, alpha, lookX, shake: over ? undefined : this.#effects.shake(seconds) },
      {
        afloat: (frame) => {
          if (hook.state === 'IDLE' && !over) drawAimGuide(frame, stance, hook.range);
          drawTraffic(frame, fish);
          drawBoat(frame, stance, this.#rig.pose, scene.hull);
        },
        inFront: (frame) => {
          const taut = quarry && hook.fight?.resists;
          drawLine(
            frame,
            stance,
            +(hook.state === 'RETRIEVING_EMPTY'),
            taut ? dangerColour(quarry.tension) : undefined,
          );
          quarry?.draw(frame, hook, this.hookAt);
          if (!over) this.#effects.draw(frame, scene.look, hook.sight(fish));
        },
      },
    );
  }
}
