import type { Species } from '../content/species.js';
import type { Field } from './fields.js';
import { approach, STEP_SECONDS } from './maths.js';
import type { Rules } from './rules.js';
import type { Tuning } from './rulesets/ruleset.js';

/** Catches worth this much are celebrated. */
export const BIG_POINTS = 100;
/** Species worth this much announce themselves before they enter. */
export const PRIZE_POINTS = 500;

/** One thing in the water, alive or not. `x` and `y` are the centre of its hit box. */
export class Fish {
  state: 'swimming' | 'hooked' | 'fleeing' | 'landed' = 'swimming';
  x = 0;
  y = 0;
  /** The depth that it cruises at, and dives back to after an escape. */
  laneY = 0;
  /** How much longer it hangs dazed after an escape, before it makes off. */
  lingerSeconds = 0;
  readonly width: number;
  readonly height: number;
  readonly #tuning: Tuning['fight'];

  constructor(
    readonly species: Species,
    { field, ruleset }: Rules,
    public direction: number,
    readonly speed: number,
  ) {
    this.#tuning = ruleset.tuning.fight;
    this.width = species.size[0] * field.spriteScale;
    this.height = species.size[1] * field.spriteScale;
  }

  /** Pixels a second to the right. */
  get velocity(): number {
    return this.lingerSeconds ? 0 : this.#fullVelocity;
  }

  /** How plainly it can be seen, from 0 to 1. */
  get opacity(): number {
    return 1;
  }

  /** Whether it swims with its mouth wide open. */
  get gapes(): boolean {
    return this.lingerSeconds > 0;
  }

  /** Where it will be this long from now, if it is left alone. */
  xIn(seconds: number): number {
    return this.x + this.#fullVelocity * Math.max(0, seconds - this.lingerSeconds);
  }

  yIn(seconds: number): number {
    return this.state === 'fleeing' ? approach(this.y, this.laneY, this.#tuning.diveSpeed * seconds) : this.y;
  }

  breakFree(): void {
    this.state = 'fleeing';
    this.lingerSeconds = this.#tuning.lingerSeconds;
  }

  /** How far its nose is past the side that it enters by; negative before it enters. */
  travelled(field: Field): number {
    return (this.direction > 0 ? this.x : field.width - this.x) + this.width / 2;
  }

  swim(seconds = STEP_SECONDS): void {
    // Nearly all fish, nearly always: the time to check a replay is mostly this line.
    if (this.state === 'swimming') {
      this.x += this.direction * this.speed * seconds;
      return;
    }
    this.x = this.xIn(seconds);
    this.y = this.yIn(seconds);
    this.lingerSeconds = Math.max(0, this.lingerSeconds - seconds);
  }

  get #fullVelocity(): number {
    return this.direction * this.speed * (this.state === 'fleeing' ? this.#tuning.sprintFactor : 1);
  }
}
