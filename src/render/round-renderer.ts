import type { Cast } from '../engine/cast.js';
import type { RoundEvent } from '../engine/events.js';
import { clamp, STEP_SECONDS } from '../engine/maths.js';
import type { Round } from '../engine/round.js';
import { drawAimLine, drawAimRing } from './aim-guide.js';
import { BoatAnimation, type BoatPosition } from './boat-animation.js';
import { drawBoat, drawFinishMark, drawLine, hookPoint } from './boat.js';
import { Effects } from './effects.js';
import type { FieldLayout } from './field-layout.js';
import type { Frame } from './frame.js';
import { dangerColour, HookedCatch } from './hooked-catch.js';
import type { Point } from './paths.js';
import type { Look, Scene } from './scene.js';
import { drawSwimmers } from './swimmers.js';

/** The power bar needs about this much of the field's width, and keeps this far from the catch. */
const GAUGE_ROOM = 190;
const GAUGE_GAP = 22;

/** Where the power bar points to, as shares of the canvas, and how the fight stands: 1 is safe and 0 is lost. */
export interface Gauge {
  readonly x: number;
  readonly y: number;
  /** Which side of that point the bar is on: -1 or 1. */
  readonly side: number;
  readonly power: number;
}

/** What a mode adds to the picture: under the fish, and over the line. */
export interface Overlay {
  /** How far the middle of the line is pushed to the right, in field pixels. */
  readonly bow: number;
  drawUnder(frame: Frame, hookAt: Point): void;
  drawOver(frame: Frame, hookAt: Point, boat: BoatPosition, look: Look): void;
}

/** The picture of one round. It reads the round and never changes it. */
export class RoundRenderer {
  /** Where the hook was last drawn, in field pixels. */
  #hookAt: Point = [0, 0];
  #gaugeSide = 0;
  /** The steps in which the picture has moved. */
  #steps = 0;
  #hooked: HookedCatch | undefined;
  #aim: Cast | undefined;
  readonly #round: Round;
  readonly #boat: BoatAnimation;
  readonly #effects = new Effects();

  readonly #overlay: Overlay | undefined;

  constructor(round: Round, overlay?: Overlay) {
    this.#overlay = overlay;
    this.#round = round;
    this.#boat = new BoatAnimation(round);
  }

  /** Called after every step. */
  follow(events: readonly RoundEvent[]): void {
    const round = this.#round;
    const { hook } = round;
    const fish = (hook.fight ?? hook.throw)?.fish;
    if (!round.frozen) this.#steps++;
    if (fish !== this.#hooked?.fish) {
      this.#hooked = fish && new HookedCatch(fish);
      this.#gaugeSide = 0;
    }
    this.#aim = round.foresee();
    this.#hooked?.follow(hook);
    this.#boat.follow(round, events);
    this.#effects.follow(round, events, this.#steps * STEP_SECONDS);
  }

  /** Where the power bar belongs in the frame last drawn, if there is a fight: beside the catch, and clear of it. */
  gauge({ field, left, top, scale, width, height }: FieldLayout): Gauge | undefined {
    const { hook } = this.#round;
    if (!hook.fight?.resists || !this.#hooked) return undefined;
    const [hookX, hookY] = this.#hookAt;
    const [toLeft, toRight] = this.#hooked.reach(hook);
    const edge = (side: number): number => left + (hookX + (side < 0 ? toLeft : toRight) + side * GAUGE_GAP) * scale;
    const room = (side: number): number => (side < 0 ? edge(side) : width - edge(side));
    // In front of its nose, and then it stays on that side for as long as it fits.
    let side = this.#gaugeSide || hook.fight.fish.direction;
    if (room(side) < Math.min(GAUGE_ROOM * scale, room(-side))) side = -side;
    this.#gaugeSide = side;
    const y = clamp(hookY + 16, field.waterline + 30, field.height + field.footer - Math.max(60, field.thumbRoom));
    return { x: edge(side) / width, y: (top + y * scale) / height, side, power: hook.fight.power };
  }

  draw(scene: Scene, betweenSteps: number): void {
    const { hook, fish, over, frozen, rules } = this.#round;
    const { fight } = hook;
    const alpha = frozen ? 1 : betweenSteps;
    const seconds = Math.max(0, this.#steps - 1 + alpha) * STEP_SECONDS;
    const position = this.#boat.at(alpha);
    const [hooked, aim, overlay] = [this.#hooked, this.#aim, this.#overlay];
    const lookX = (position.hullX / rules.field.width) * 2 - 1;
    this.#hookAt = hookPoint(position);

    scene.draw(
      { seconds, alpha, lookX, shake: over ? undefined : this.#effects.shake(seconds) },
      {
        afloat: (frame) => {
          overlay?.drawUnder(frame, this.#hookAt);
          if (aim) drawAimLine(frame, position, aim);
          drawSwimmers(frame, fish, rules.ruleset.tuning.traffic.sideRoom);
          drawBoat(frame, position, scene, this.#boat);
        },
        inFront: (frame) => {
          const taut = hooked && fight?.resists;
          if (taut && !over) drawFinishMark(frame, position, fight.ropeAtBite - fight.ropeToWin);
          const colour = taut ? dangerColour(hooked.tension) : undefined;
          const { baited, trophy } = this.#boat;
          const slack = hook.state === 'RETRIEVING_EMPTY';
          const bow = slack ? position.rope * 0.04 * Math.sin(seconds * 5) : overlay?.bow;
          if (!trophy) drawLine(frame, position, { baited, bow, colour });
          hooked?.draw(frame, hook, this.#hookAt);
          overlay?.drawOver(frame, this.#hookAt, position, scene.look);
          if (aim?.fish) drawAimRing(frame, aim.fish, scene.look);
          if (!over) this.#effects.draw(frame, scene.look);
        },
      },
    );
  }
}
