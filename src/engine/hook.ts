import type { Boat } from './boat.js';
import { Cast } from './cast.js';
import type { Emit } from './events.js';
import { Fight } from './fight.js';
import { BIG_POINTS, type Fish } from './fish.js';
import type { HookState } from './hook-state.js';
import { approach, cosine, sine, STEP_SECONDS } from './maths.js';
import type { Rules } from './rules.js';
import type { CastGuard, Tuning } from './rulesets/ruleset.js';
import type { Scoring } from './scoring.js';
import { Throw } from './throw.js';

/** Told how each fight ends. */
export type Tally = Pick<Scoring, 'landed' | 'escaped'>;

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
  /** How many more steps it must hang `IDLE` before it has new bait and can be cast. */
  baitSteps = 0;
  #cast: Cast | undefined;
  readonly #guard: CastGuard | undefined;
  readonly #phasePerSecond: number;
  readonly #tuning: Tuning;
  readonly #tally: Tally;

  constructor(
    protected readonly rules: Rules,
    protected readonly boat: Boat,
    tally: Tally,
    protected readonly emit: Emit,
  ) {
    const { hook } = (this.#tuning = rules.ruleset.tuning);
    this.#guard = hook.castGuard?.();
    this.#phasePerSecond = (2 * Math.PI) / hook.swingSeconds;
    this.#tally = tally;
    this.rope = this.restLength = hook.restLength * rules.field.spriteScale;
  }

  get x(): number {
    return this.boat.tipX + this.rope * sine(this.angle);
  }

  get y(): number {
    return this.boat.tipY + this.rope * cosine(this.angle);
  }

  /** The share of its speed at which the boat may move: none while the line is out. */
  get leeway(): number {
    return this.state === 'IDLE' ? 1 : 0;
  }

  /** How a cast made after this many more steps would end, with the boat held still. Undefined if none could be. */
  foresee(water: readonly Fish[], steps: number, frozenSteps: number): Cast | undefined {
    if (this.state !== 'IDLE' || steps < this.baitSteps) return undefined;
    const cast = new Cast(this.rules, this.boat, this.#angleIn(steps * STEP_SECONDS), this.rope);
    const swimming = water.filter(
      (fish) => fish.state !== 'landed' && cast.mayMeet(fish, (steps - frozenSteps) * STEP_SECONDS),
    );
    for (let swum = steps - frozenSteps + 1; !cast.ended; swum++) cast.step(swimming, swum * STEP_SECONDS);
    return cast;
  }

  step(press: boolean, water: readonly Fish[]): void {
    const { hook, fight } = this.#tuning;
    const idle = this.state === 'IDLE';
    const allowed = this.#guard?.allows(press, idle) ?? true;
    if (press && idle && allowed && !this.baitSteps) {
      this.state = 'CAST';
      this.#cast = new Cast(this.rules, this.boat, this.angle, this.rope);
      this.emit({ type: 'cast' });
    }
    const pace = this.rules.field.lineScale * STEP_SECONDS;
    if (this.state === 'IDLE') this.#swing();
    else if (this.state === 'CAST') this.#sink(this.#cast!, water);
    else if (this.fight) this.#reel(this.fight, press, fight.trashSpeed * pace);
    else if (this.throw) this.#toss(this.throw);
    else if (this.#wind(hook.returnSpeed * pace) === this.restLength) this.state = 'IDLE';
  }

  /** Puts a catch that is in the air into the boat. Its fight is won, so the end of the round lands it too. */
  land(): void {
    const fish = this.throw?.fish;
    if (!fish) return;
    this.throw = undefined;
    this.state = 'IDLE';
    this.rope = this.restLength;
    if (fish.species.points >= BIG_POINTS) this.baitSteps += this.#tuning.hook.trophySteps;
    fish.state = 'landed';
    this.#tally.landed(fish.species);
  }

  #angleIn(seconds: number): number {
    const widest = this.#tuning.hook.maxSwingRadians * this.rules.field.swingScale;
    return widest * sine(this.phase + this.#phasePerSecond * seconds);
  }

  #swing(): void {
    this.phase += this.#phasePerSecond * STEP_SECONDS;
    this.angle = this.#angleIn(0);
    if (this.baitSteps && !--this.baitSteps) this.emit({ type: 'baited' });
  }

  #sink(cast: Cast, water: readonly Fish[]): void {
    const { y } = this;
    const { waterline } = this.rules.field;
    cast.step(water);
    this.rope = cast.rope;
    if (y < waterline && this.y >= waterline) this.emit({ type: 'splash' });

    if (cast.fish) this.bite(cast.fish);
    else if (cast.ended) this.miss();
  }

  protected bite(fish: Fish): void {
    const { id, name, points } = fish.species;
    this.state = 'HOOKED';
    this.fight = new Fight(fish, this.rope, this.restLength, this.#tuning.fight);
    this.baitSteps = this.#tuning.hook.baitSteps;
    this.#guard?.bitten();
    fish.state = 'hooked';
    this.emit({ type: 'bite', species: id, name, points });
  }

  protected miss(): void {
    this.state = 'RETRIEVING_EMPTY';
    this.emit({ type: 'miss' });
  }

  protected lose(fish: Fish): void {
    this.fight = undefined;
    this.state = 'RETRIEVING_EMPTY';
    fish.breakFree();
    this.#tally.escaped(fish.species);
  }

  #reel(fight: Fight, press: boolean, trashStride: number): void {
    const { fish } = fight;
    const { lineScale, spriteScale, waterline } = this.rules.field;
    const { reelDistance, arcHeight, throwSteps } = this.#tuning.fight;
    if (fight.step(press)) {
      this.#wind(reelDistance(fight.pull) * lineScale);
      this.emit({ type: 'reel', tension: 1 - fight.power });
    }
    if (!fight.resists) this.#wind(trashStride);
    fish.x = this.x;
    fish.y = this.y;

    if (fight.ropeAtBite - this.rope >= fight.ropeToWin) {
      this.fight = undefined;
      this.throw = new Throw(fish, this.boat.x, waterline - 24 * spriteScale, arcHeight * spriteScale, throwSteps);
      this.emit({ type: 'throw' });
    } else if (!fight.power) this.lose(fish);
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
