import type { Species } from '../../content/species.js';
import { Fish } from '../../engine/fish.js';
import { approach, clamp, cosine, sine, STEP_SECONDS } from '../../engine/maths.js';
import type { Rules } from '../../engine/rules.js';
import { rankOf } from './food-chain.js';

/** `rhythm` is in radians a second. `keenness` scales how far off it notices a bait, and `haste` how fast it comes. */
const STEADY = { rhythm: 0, surges: false, bobPx: 0, keenness: 1, haste: 1 };
const HABITS: Readonly<Record<string, Partial<typeof STEADY>>> = {
  dart: { rhythm: 3.6, surges: true },
  bob: { rhythm: 1.7, bobPx: 34 },
  // It stops and fades, lets the bait come close, and then lunges.
  hide: { rhythm: 1.1, surges: true, keenness: 0.75, haste: 2.2 },
  hunt: { keenness: 1.35, haste: 1.3 },
};
/** By rank: how far off it notices the bait. The large ones have to be sought out. */
const SCENT_PX = [0, 0, 240, 135, 135, 210];
/** By rank. A large fish only edges closer, so the bait has to be led to it. */
const CHASE_SPEEDS = [0, 0, 62, 22, 22, 50];
/** It leaves its depth by no more than this for a bait. */
const STRAY_PX = 44;
/** How far in front of its middle the mouth is, as a share of its width. */
const MOUTH_AT = 0.4;
const HIDDEN_OPACITY = 0.3;

/** A fish on a voyage: it has a habit, and an appetite. Left alone its path is foreseeable, so the aim guide holds. */
export class Creature extends Fish {
  readonly rank: number;
  /** Whether it is after the bait. */
  tempted = false;
  /** Whether it turns back at the far side. */
  patrols = false;

  /** How far its habit has come round, in radians. */
  #phase: number;
  /** The sine of that, and how many seconds of travel and pixels of depth it stands for. */
  #wave: number;
  #surge: number;
  #bob: number;
  readonly #rhythm: number;
  /** How far off it notices a bait, and how far it moves towards one in a step. */
  readonly #scentPx: number;
  readonly #stride: number;
  readonly #scale: number;
  readonly #fieldWidth: number;

  constructor(
    species: Species,
    rules: Rules,
    direction: number,
    speed: number,
    readonly lightOn: (fish: Fish) => number,
  ) {
    super(species, rules, direction, speed);
    this.rank = rankOf(species);
    const { rhythm, surges, bobPx, keenness, haste } = { ...STEADY, ...HABITS[species.habit ?? ''] };
    this.#scale = rules.field.spriteScale;
    this.#rhythm = rhythm;
    // Speed is drawn at random, and the same for a school.
    this.#phase = speed;
    this.#wave = sine(speed);
    this.#surge = surges ? 1 / rhythm : 0;
    this.#bob = bobPx * this.#scale;
    this.#scentPx = SCENT_PX[this.rank]! * keenness * this.#scale;
    this.#stride = CHASE_SPEEDS[this.rank]! * haste * this.#scale * STEP_SECONDS;
    this.#fieldWidth = rules.field.width;
  }

  get mouthX(): number {
    return this.x + this.direction * this.width * MOUTH_AT;
  }

  override get velocity(): number {
    return this.tempted ? 0 : (this.xIn(STEP_SECONDS) - this.x) / STEP_SECONDS;
  }

  override get gapes(): boolean {
    return this.tempted || super.gapes;
  }

  override get opacity(): number {
    if (this.gapes) return 1;
    // Hazards show in any light.
    const shown = this.species.habit === 'hide' ? clamp(1 + cosine(this.#phase), HIDDEN_OPACITY, 1) : 1;
    return shown * (this.species.glows || !this.rank ? 1 : this.lightOn(this));
  }

  override xIn(seconds: number): number {
    return super.xIn(this.#surge ? seconds + this.#waveIn(seconds) * this.#surge : seconds);
  }

  override yIn(seconds: number): number {
    return this.#bob ? this.y + this.#waveIn(seconds) * this.#bob : super.yIn(seconds);
  }

  override swim(seconds = STEP_SECONDS): void {
    if (this.tempted) return;
    if (this.state !== 'swimming') return this.#recover(seconds);
    // The same sums as in `xIn` and `yIn`, with the sine worked out once: a check of a voyage is mostly this.
    const change = this.#waveIn(seconds);
    this.x += this.direction * this.speed * (seconds + change * this.#surge);
    this.y += change * this.#bob;
    this.#phase += this.#rhythm * seconds;
    this.#wave += change;

    if (this.patrols && (this.direction > 0 ? this.x > this.#fieldWidth : this.x < 0)) this.direction *= -1;
  }

  /** It loses its habit for good: the aim guide could not foresee the moment at which that came back. */
  override breakFree(): void {
    super.breakFree();
    this.#surge = this.#bob = 0;
  }

  /** After breaking free, it goes back to its lane and its appetite. */
  #recover(seconds: number): void {
    super.swim(seconds);
    if (this.state === 'fleeing' && !this.lingerSeconds && this.y === this.laneY) this.state = 'swimming';
  }

  /** Turns towards a bait that it can smell, and closes in. `scent` scales how far that is. */
  stalk(x: number, y: number, scent: number): void {
    const range = this.#scentPx * scent;
    const across = x - this.x;
    const down = (y - this.y) * 1.5;
    this.tempted = across * across + down * down < range * range && this.x > 0 && this.x < this.#fieldWidth;
    if (!this.tempted) return;
    if (across * this.direction < -this.width * 0.15) this.direction *= -1;
    const stride = this.#stride;
    this.x += approach(0, x - this.mouthX, stride);
    const stray = STRAY_PX * this.#scale;
    this.y = approach(this.y, clamp(y, this.laneY - stray, this.laneY + stray / 2), stride);
  }

  #waveIn(seconds: number): number {
    return seconds && this.#rhythm && sine(this.#phase + this.#rhythm * seconds) - this.#wave;
  }
}
