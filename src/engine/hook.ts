import type { Boat } from './boat.js';
import { firstContact, type Contact } from './collision.js';
import type { Emit } from './events.js';
import type { Field } from './fields.js';
import { Fight } from './fight.js';
import type { Fish } from './fish.js';
import type { HookState } from './hook-state.js';
import { approach, cosine, sine, STEP_SECONDS } from './maths.js';
import type { Rules } from './rules.js';
import type { Tuning } from './rulesets/ruleset.js';
import type { Scoring } from './scoring.js';
import { Throw } from './throw.js';
import { Trigger } from './trigger.js';

/** The deepest that a cast goes, as a share of the field's height. */
export const CAST_DEPTH = 0.95;
/** The share of the way back at which the fight is won. */
export const THROW_PROGRESS = 0.78;

/** The hook and its line: the swing, the cast, and bringing back whatever it met. */
export class Hook {
  state: HookState = 'IDLE';
  /** Radians from straight down; positive is to the right. */
  angle = 0;
  phase = 0;
  rope: number;
  readonly restLength: number;
  /** While `HOOKED`, there is first a fight and then a throw. */
  fight: Fight | undefined;
  throw: Throw | undefined;
  readonly #trigger: Trigger;
  readonly #tuning: Tuning;
  readonly #phasePerSecond: number;
  readonly #field: Field;
  readonly #boat: Boat;
  readonly #scoring: Scoring;
  readonly #emit: Emit;

  constructor({ field, ruleset: { tuning } }: Rules, boat: Boat, scoring: Scoring, emit: Emit) {
    this.#trigger = new Trigger(tuning.hook);
    this.#tuning = tuning;
    this.#phasePerSecond = (2 * Math.PI) / tuning.hook.swingSeconds;
    this.#field = field;
    this.#boat = boat;
    this.#scoring = scoring;
    this.#emit = emit;
    this.rope = this.restLength = tuning.hook.restLength * field.spriteScale;
  }

  get x(): number {
    return this.#boat.tipX + this.rope * sine(this.angle);
  }

  get y(): number {
    return this.#boat.tipY + this.rope * cosine(this.angle);
  }

  /** The length of rope at which a cast at this angle meets the seabed or a side. */
  get range(): number {
    const { width, height } = this.#field;
    const { tipX, tipY } = this.#boat;
    const across = sine(this.angle);
    const toSide = (across > 0 ? width - tipX : tipX) / Math.abs(across);
    return Math.min(toSide, (height * CAST_DEPTH - tipY) / cosine(this.angle));
  }

  /** The angle of an idle hook, this long from now. */
  angleIn(seconds: number): number {
    return this.#tuning.hook.maxSwingRadians * sine(this.phase + this.#phasePerSecond * seconds);
  }

  /** What lies on the line of a cast at this moment. It may have swum on by the time the hook gets there. */
  sight(water: readonly Fish[]): Fish | undefined {
    return this.state === 'IDLE' ? this.#contact(this.range - this.rope, water)?.fish : undefined;
  }

  step(press: boolean, water: readonly Fish[]): void {
    if (this.#trigger.step(press, this.state === 'IDLE')) {
      this.state = 'CAST';
      this.#emit({ type: 'cast' });
    }
    const { castSpeed, returnSpeed } = this.#tuning.hook;
    const pace = this.#field.lineScale * STEP_SECONDS;
    if (this.state === 'IDLE') this.#swing();
    else if (this.state === 'CAST') this.#sink(castSpeed * pace, water);
    else if (this.fight) this.#reel(this.fight, press, this.#tuning.fight.trashSpeed * pace);
    else if (this.throw) this.#toss(this.throw);
    else if (this.#wind(returnSpeed * pace) === this.restLength) this.state = 'IDLE';
  }

  /** Puts a catch that is in the air into the boat. Its fight is won, so the end of the round lands it too. */
  land(): void {
    const fish = this.throw?.fish;
    if (!fish) return;
    this.throw = undefined;
    this.state = 'IDLE';
    this.rope = this.restLength;
    fish.state = 'landed';
    this.#scoring.landed(fish.species);
  }

  #swing(): void {
    this.phase += this.#phasePerSecond * STEP_SECONDS;
    this.angle = this.angleIn(0);
  }

  /** The first thing that the hook would meet in this much more rope, and the share of it that it would take. */
  #contact(length: number, water: readonly Fish[]): Contact | undefined {
    const { x, y, angle } = this;
    const size = this.#tuning.hook.size * this.#field.spriteScale;
    return firstContact({ x, y, dx: length * sine(angle), dy: length * cosine(angle), size }, water);
  }

  #sink(stride: number, water: readonly Fish[]): void {
    const { y } = this;
    const { waterline } = this.#field;
    const length = Math.min(stride, this.range - this.rope);
    const { fish: bite, share = 1 } = this.#contact(length, water) ?? {};
    this.rope += length * share;
    if (y < waterline && this.y >= waterline) this.#emit({ type: 'splash' });

    if (bite) {
      const { id, name, points } = bite.species;
      this.state = 'HOOKED';
      this.fight = new Fight(bite, this.rope, this.#tuning.fight);
      this.#trigger.guard();
      bite.state = 'hooked';
      this.#emit({ type: 'bite', species: id, name, points });
    } else if (length < stride) {
      this.state = 'RETRIEVING_EMPTY';
      this.#emit({ type: 'miss' });
    }
  }

  #reel(fight: Fight, press: boolean, trashStride: number): void {
    const { fish, ropeAtBite } = fight;
    const { lineScale, spriteScale, waterline } = this.#field;
    const { reelDistance, arcHeight, throwSteps } = this.#tuning.fight;
    if (fight.step(press)) {
      this.#wind(reelDistance * lineScale);
      this.#emit({ type: 'reel', tension: 1 - fight.power });
    }
    if (!fight.resists) this.#wind(trashStride);
    fish.x = this.x;
    fish.y = this.y;

    // Multiplied out, so that a bite at rest length divides by nothing.
    if (ropeAtBite - this.rope >= THROW_PROGRESS * (ropeAtBite - this.restLength)) {
      this.fight = undefined;
      this.throw = new Throw(fish, this.#boat.x, waterline - 24 * spriteScale, arcHeight * spriteScale, throwSteps);
      this.#emit({ type: 'throw' });
    } else if (!fight.power) {
      this.fight = undefined;
      this.state = 'RETRIEVING_EMPTY';
      fish.state = 'fleeing';
      this.#scoring.escaped(fish.species);
    }
  }

  #toss(flight: Throw): void {
    this.#wind((this.rope - this.restLength) / flight.stepsLeft);
    flight.step();
    if (!flight.stepsLeft) this.land();
  }

  #wind(length: number): number {
    return (this.rope = approach(this.rope, this.restLength, length));
  }
}
