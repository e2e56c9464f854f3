import { seededRandom } from '../../engine/random.js';

export const GEAR = ['line', 'scent', 'shield', 'hook', 'sinker', 'reel', 'chum', 'glass', 'bucket'] as const;
export type Gear = (typeof GEAR)[number];

const CRATES = 3;

/** What all the gear on board adds up to. */
export interface Tackle {
  /** Scales how fast the power bar drains. */
  readonly pull: number;
  /** Scales how far off fish notice the bait, and how far the light reaches in the dark. */
  readonly scent: number;
  /** Stings that are shrugged off in each tide. */
  readonly shields: number;
  /** Small fish that can be picked up as further links. */
  readonly spareHooks: number;
  readonly sinking: number;
  readonly reeling: number;
  /** Scales how many large fish come. */
  readonly plenty: number;
  readonly extraSeconds: number;
  /** Added to the points of every link. */
  readonly extraPoints: number;
}

export function tackleOf(gear: readonly Gear[]): Tackle {
  const count = (kind: Gear): number => gear.filter((each) => each === kind).length;
  return {
    pull: 1 / (1 + 0.5 * count('line')),
    scent: 1 + 0.35 * count('scent'),
    shields: count('shield'),
    spareHooks: count('hook'),
    sinking: 1 + 0.6 * count('sinker'),
    reeling: 1 + 0.5 * count('reel'),
    plenty: 1 + 0.18 * count('chum'),
    extraSeconds: 3 * count('glass'),
    extraPoints: 8 * count('bucket'),
  };
}

/** What the crates hold after a tide: three different kinds, whatever has been chosen before. */
export function offerAfter(seed: string, tide: number): Gear[] {
  const random = seededRandom(`crates ${tide} ${seed.toLowerCase()}`);
  const left = [...GEAR];
  return Array.from({ length: CRATES }, () => left.splice(Math.floor(random(0, left.length)), 1)[0]!);
}
