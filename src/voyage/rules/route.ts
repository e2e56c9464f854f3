import type { Species } from '../../content/species.js';
import type { Field } from '../../engine/fields.js';

export const PLACE_IDS = ['reef', 'kelp', 'ice', 'abyss'] as const;
export type PlaceId = (typeof PLACE_IDS)[number];

export const TIDES_IN_A_PLACE = 3;
export const TIDE_SECONDS = 45;
/** This many missed quotas end a voyage. */
export const MISSES = 2;
export const QUOTAS: readonly number[] = [700, 2200, 2700, 3700, 4200, 4500, 4800, 5100, 5400, 5700, 6000, 7500];

/** All that lives in one place. */
export interface Waters {
  readonly species: readonly Species[];
  readonly legend: Species;
  /** What drifts on the surface and blocks a cast. */
  readonly floe?: Species;
}

/** All that decides a voyage besides its inputs and its starting gear. */
export interface Chart {
  readonly seed: string;
  readonly field: Field;
  readonly waters: Readonly<Record<PlaceId, Waters>>;
  /** The host's own catches, which swim in every place. */
  readonly own: readonly Species[];
  readonly crate: Species;
}

export function placeOf(tide: number): PlaceId {
  return PLACE_IDS[Math.floor(tide / TIDES_IN_A_PLACE)]!;
}

export function bringsLegend(tide: number): boolean {
  return (tide + 1) % TIDES_IN_A_PLACE === 0;
}
