import type { ReactiveController, ReactiveControllerHost } from 'lit';
import { RULE_READERS } from '../engine/rules.js';
import { readValue } from '../engine/values.js';
import { dailySeed, today } from './daily.js';
import type { Follower } from './round-controller.js';

const PATIENCE_MS = 5000;

/** Gives the seed for the round that is about to begin. */
export type SeedSource = () => string | PromiseLike<string>;

/** The seed that the attribute stands for now: empty if each round should have a new one. */
export function fixedSeed(seed: string): string {
  return /^daily$/i.test(seed) ? dailySeed(today()) : seed;
}

export function freshSeed(): string {
  return crypto.getRandomValues(new Uint32Array(2)).reduce((seed, word) => seed + word.toString(36), '');
}

/** Waits for the host's seed. Only the latest request counts, and anything else that happens to the game cancels it. */
export class SeedController implements ReactiveController, Follower {
  status: 'waiting' | 'failed' | undefined;
  /** Whether the host has asked for a pause since the request. */
  paused = false;
  #request = 0;
  #askedAt = 0;
  readonly #host: ReactiveControllerHost;

  constructor(host: ReactiveControllerHost) {
    (this.#host = host).addController(this);
  }

  hostDisconnected(): void {
    this.stateChanged();
  }

  stateChanged(): void {
    this.#request++;
    this.status = undefined;
  }

  /** There is no falling back on a seed of our own: a round that the host cannot check would cheat the player. */
  async ask(source: SeedSource, begin: (seed: string, paused: boolean) => void): Promise<void> {
    this.paused = false;
    // A double click must not spend two seeds, but a request that hangs may be made again.
    if (this.status === 'waiting' && performance.now() - this.#askedAt < PATIENCE_MS) return;
    this.#askedAt = performance.now();
    const request = ++this.#request;
    let seed: string | undefined;
    this.status = 'waiting';
    this.#host.requestUpdate();
    try {
      seed = readValue('nextSeed()', RULE_READERS.seed, await source());
      if (!seed) throw new RangeError('nextSeed() gave no seed');
    } catch (error) {
      console.warn('<fishing-time>:', error);
    }
    if (request !== this.#request) return;
    this.status = 'failed';
    this.#host.requestUpdate();
    if (seed) begin(fixedSeed(seed), this.paused);
  }
}
