import { readSetting } from '../../config/settings.js';
import { dailySeed, today } from '../../records/daily.js';
import { within } from './patience.js';

const SEED_WAIT_SECONDS = 15;

/** The host has no seed to give. The player is shown the `reason`, if there is one. */
export interface Refusal {
  readonly reason?: string;
}

/** Gives the seed for the round that is about to begin. */
export type SeedSource = () => string | Refusal | PromiseLike<string | Refusal>;

/** The seed that the attribute stands for now: empty if each round should have a new one. */
export function fixedSeed(seed: string): string {
  return /^daily$/i.test(seed) ? dailySeed(today()) : seed;
}

export function freshSeed(): string {
  return crypto.getRandomValues(new Uint32Array(2)).reduce((seed, word) => seed + word.toString(36), '');
}

/** There is no falling back on a seed of our own: that would be a round that the host cannot check. */
export async function askForSeed(source: SeedSource, signal: AbortSignal): Promise<string | Refusal> {
  try {
    const answer = await within(SEED_WAIT_SECONDS, Promise.resolve(source()), signal);
    if (!answer) throw new Error(`nextSeed() gave no answer in ${SEED_WAIT_SECONDS} s`);
    const { reason } = Object(answer.value) as Refusal;
    if (typeof reason === 'string') return { reason };
    const { value, problem } = readSetting('seed', answer.value);
    if (!value) throw new RangeError(`nextSeed(): ${problem?.message ?? 'the seed is blank'}`);
    return fixedSeed(value);
  } catch (error) {
    console.warn('<fishing-time>:', error);
    return {};
  }
}
