import type { Boat } from './boat.js';
import { firstContact } from './collision.js';
import type { Fish } from './fish.js';
import { cosine, sine, STEP_SECONDS } from './maths.js';
import type { Rules } from './rules.js';

/** The deepest that a cast goes, as a share of the field's height. */
const CAST_DEPTH = 0.95;

/** The hook sinking along one line. The same code makes a real cast and foretells one, so the aim guide cannot lie. */
export class Cast {
  /** What it met. */
  fish: Fish | undefined;
  /** Whether it has met something, the seabed or a side. */
  ended = false;
  /** The length of rope at which it meets the seabed or a side. */
  readonly range: number;
  readonly #across: number;
  readonly #down: number;
  readonly #stride: number;
  readonly #size: number;
  readonly #boat: Boat;

  constructor(
    { field, ruleset }: Rules,
    boat: Boat,
    readonly angle: number,
    public rope: number,
  ) {
    const { castSpeed, size } = ruleset.tuning.hook;
    this.#boat = boat;
    this.#across = sine(angle);
    this.#down = cosine(angle);
    this.#stride = castSpeed * (field.lineScale * STEP_SECONDS);
    this.#size = size * field.spriteScale;
    const toSide = (this.#across > 0 ? field.width - boat.tipX : boat.tipX) / Math.abs(this.#across);
    this.range = Math.min(toSide, (field.height * CAST_DEPTH - boat.tipY) / this.#down);
  }

  /** Rules out most fish at a glance, and never one that a cast made this long from now would meet. */
  mayMeet(fish: Fish, seconds: number): boolean {
    const rope = (fish.y - this.#boat.tipY) / this.#down;
    const arrival = seconds + Math.max(0, (rope - this.rope) / this.#stride) * STEP_SECONDS;
    const gap = fish.xIn(arrival) - this.#boat.tipX - rope * this.#across;
    return fish.state === 'fleeing' || Math.abs(gap) < fish.width / 2 + (fish.height + 140) * (0.3 + fish.speed / 600);
  }

  /** Sinks for one step, among the fish as they will be this long from now. */
  step(water: readonly Fish[], seconds = 0): void {
    const length = Math.min(this.#stride, this.range - this.rope);
    const x = this.#boat.tipX + this.rope * this.#across;
    const y = this.#boat.tipY + this.rope * this.#down;
    const sweep = { x, y, dx: length * this.#across, dy: length * this.#down, size: this.#size };
    const contact = firstContact(sweep, water, seconds);
    this.rope += length * (contact?.share ?? 1);
    this.fish = contact?.fish;
    this.ended = !!contact || length < this.#stride;
  }
}
