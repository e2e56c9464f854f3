import type { Species } from '../../content/species.js';
import { Fish } from '../../engine/fish.js';
import { approach, clamp, cosine, sine, STEP_SECONDS } from '../../engine/maths.js';
import type { Rules } from '../../engine/rules.js';
import { LEGEND_RANK, rankOf } from './food-chain.js';

/** Radians a second of each habit that has a rhythm. */
const RHYTHMS = { dart: 3.6, bob: 1.7, hide: 1.1, hunt: 0 };
const BOB_PX = 34;
/** By rank: how far off it notices the bait. The large ones have to be sought out. */
const SCENT_PX = [0, 0, 250, 200, 170, 260];
const CHASE_SPEED = 62;
/** It leaves its depth by no more than this for a bait. */
const STRAY_PX = 44;
/** A hunter smells further, and one that hides lets the bait come close and then lunges. */
const TEMPERS: Partial<Record<string, readonly [scent: number, speed: number]>> = {
  hunt: [1.35, 1.3],
  hide: [0.75, 2.2],
};
/** How far in front of its middle the mouth is, as a share of its width. */
const MOUTH_AT = 0.4;
const HIDDEN_OPACITY = 0.3;

/** A fish on a voyage: it has a habit, and an appetite. Left alone its path is foreseeable, so the aim guide holds. */
export class Creature extends Fish {
  readonly rank: number;
  /** Whether it is after the bait. */
  tempted = false;
  /** How much light falls on it, from 0 to 1. */
  light = 1;
  /** How far its habit has come round, in radians. */
  #phase: number;
  readonly #rhythm: number;
  readonly #scale: number;
  readonly #fieldWidth: number;

  constructor(species: Species, rules: Rules, direction: number, speed: number) {
    super(species, rules, direction, speed);
    this.rank = rankOf(species);
    this.#rhythm = species.habit ? RHYTHMS[species.habit] : 0;
    // Speed is drawn at random, and the same for a school.
    this.#phase = speed;
    this.#scale = rules.field.spriteScale;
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
    const shown = this.species.habit === 'hide' ? clamp(1 + cosine(this.#phase), HIDDEN_OPACITY, 1) : 1;
    return shown * this.light;
  }

  override xIn(seconds: number): number {
    const { habit } = this.species;
    const surges = (habit === 'dart' || habit === 'hide') && this.state === 'swimming';
    return super.xIn(surges ? seconds + this.#waveIn(seconds) / this.#rhythm : seconds);
  }

  override yIn(seconds: number): number {
    const bobs = this.species.habit === 'bob' && this.state === 'swimming';
    return bobs ? this.y + this.#waveIn(seconds) * BOB_PX * this.#scale : super.yIn(seconds);
  }

  override swim(seconds = STEP_SECONDS): void {
    if (this.tempted) return;
    super.swim(seconds);
    this.#phase += this.#rhythm * seconds;
    if (this.state === 'fleeing' && !this.lingerSeconds && this.y === this.laneY) this.state = 'swimming';
    // A legend stays until it is landed.
    const beyond = this.direction > 0 ? this.x - this.#fieldWidth : -this.x;
    if (this.rank === LEGEND_RANK && beyond > 0) this.direction *= -1;
  }

  /** Turns towards a bait that it can smell, and closes in. `scent` scales how far that is. */
  stalk(x: number, y: number, scent: number): void {
    const [keenness = 1, haste = 1] = TEMPERS[this.species.habit ?? ''] ?? [];
    const range = SCENT_PX[this.rank]! * keenness * scent * this.#scale;
    const [across, down] = [x - this.x, (y - this.y) * 1.5];
    this.tempted = across * across + down * down < range * range && this.x > 0 && this.x < this.#fieldWidth;
    if (!this.tempted) return;
    if (across * this.direction < -this.width * 0.15) this.direction *= -1;
    const stride = CHASE_SPEED * haste * this.#scale * STEP_SECONDS;
    this.x += approach(0, x - this.mouthX, stride);
    const stray = STRAY_PX * this.#scale;
    this.y = approach(this.y, clamp(y, this.laneY - stray, this.laneY + stray / 2), stride);
  }

  #waveIn(seconds: number): number {
    return seconds && sine(this.#phase + this.#rhythm * seconds) - sine(this.#phase);
  }
}
