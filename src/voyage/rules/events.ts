import type { RoundEvent } from '../../engine/events.js';
import type { FieldId } from '../../engine/fields.js';
import type { Gear } from './gear.js';

/** The species in a chain, from the first bait on, and what it paid. */
export interface LandedChain {
  readonly links: readonly string[];
  readonly points: number;
}

/** How one tide went. With no stars, its quota was missed. */
export interface TideResult {
  readonly score: number;
  readonly stars: number;
}

export interface VoyageOutcome {
  readonly result: 'win' | 'lose';
  readonly score: number;
  /** How many tides were cleared. */
  readonly tides: number;
  /** Every tide that was fished. */
  readonly route: readonly TideResult[];
  readonly bestChain: LandedChain;
  /** The ids of the legends that were landed. */
  readonly legends: readonly string[];
  readonly gear: readonly Gear[];
  readonly seed: string;
  readonly field: FieldId;
  /** The inputs of the voyage as URL-safe text, for `verifyVoyage`. */
  readonly replay: string;
}

/** What can happen on a voyage besides what can in a round. */
export type ChainEvent =
  /** The chain grew to this length, and would now pay this much. */
  | { readonly type: 'voyage.link'; readonly length: number; readonly points: number }
  | ({ readonly type: 'voyage.landed' } & LandedChain)
  /** The line met a hazard at this place. */
  | { readonly type: 'voyage.sting' | 'voyage.shielded' | 'voyage.blocked'; readonly x: number; readonly y: number }
  | ({ readonly type: 'voyage.tide' } & TideResult)
  | { readonly type: 'voyage.gear'; readonly gear: Gear }
  | ({ readonly type: 'voyage.over' } & VoyageOutcome);

export type VoyageEvent = Exclude<RoundEvent, { type: `${string}.${string}` }> | ChainEvent;
export type EmitChainEvent = (event: VoyageEvent) => void;
