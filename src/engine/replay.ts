import { hash } from './random.js';
import type { Rules } from './rules.js';

/**
 * A replay is `ft<format>.<rules version>.<field>.<seed>.<rules>.<inputs>.<checksum>`, where the seed and the rules
 * are hashes. Raise the rules version with any change that makes the same inputs give another round.
 */
export const FORMAT = 'ft1';
export const RULES_VERSION = '1';

/** One of these for each thing that the player does. */
export const SYMBOLS = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_';
/** Symbols below this are that many quiet steps and then a press. */
export const FIRST_WAIT = 32;
/** Symbols from FIRST_WAIT to here are 1, 2, 3… quiet steps. These last three steer left, nowhere and right. */
export const FIRST_STEER = 61;

export function digest(text: string): string {
  return hash(text).toString(36);
}

export function seedDigest({ seed }: Rules): string {
  return digest(seed.toLowerCase());
}

/** Covers all that decides a round, and nothing that only shows: names and pictures may differ. */
export function rulesDigest({ duration, winScore, endOnWin, roster }: Rules): string {
  const numbers = roster.map((s) => [
    s.id,
    s.points,
    s.strength,
    s.escapeRate,
    s.lanes,
    s.speed,
    s.cooldown,
    s.spawnWeight,
    s.cap,
    s.size,
    !s.schools,
    !s.walks,
    s.seconds ?? 0,
  ]);
  return digest([duration, winScore, endOnWin, numbers].join());
}

/** Writes down the inputs of a round, at about one character a tap. */
export class Recorder {
  #inputs = '';
  #quietSteps = 0;
  #steer = 0;

  add(steer: number, press: boolean): void {
    if (steer !== this.#steer) {
      this.#waitUntil(0);
      this.#inputs += SYMBOLS[FIRST_STEER + 1 + (this.#steer = steer)];
    }
    if (press) {
      this.#waitUntil(FIRST_WAIT - 1);
      this.#inputs += SYMBOLS[this.#quietSteps];
    }
    this.#quietSteps = press ? 0 : this.#quietSteps + 1;
  }

  finish(rules: Rules): string {
    this.#waitUntil(0);
    const body = [FORMAT, RULES_VERSION, rules.field.id, seedDigest(rules), rulesDigest(rules), this.#inputs].join('.');
    return `${body}.${digest(body)}`;
  }

  /** Writes quiet steps until no more than `left` are unwritten. */
  #waitUntil(left: number): void {
    while (this.#quietSteps > left) {
      const steps = Math.min(this.#quietSteps, FIRST_STEER - FIRST_WAIT);
      this.#inputs += SYMBOLS[FIRST_WAIT + steps - 1];
      this.#quietSteps -= steps;
    }
  }
}
