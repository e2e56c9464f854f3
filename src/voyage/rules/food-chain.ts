import type { Species } from '../../content/species.js';
import type { Field } from '../../engine/fields.js';
import { BIG_POINTS, PRIZE_POINTS } from '../../engine/fish.js';

export const LEGEND_RANK = 5;
/** A legend bites nothing shorter. */
export const LEGEND_CHAIN = 3;
const LEGEND_POINTS = 1500;
const LEAST_POINTS = [0, 15, BIG_POINTS, PRIZE_POINTS, LEGEND_POINTS];

/** Anything swallows what is of a lower rank. Hazards have none, and a host's own catches eat nothing. */
export function rankOf({ points, own }: Species): number {
  return LEAST_POINTS.filter((least) => points >= least && !(own && least)).length;
}

/** How all of one rank swim together. Each lies deeper than its prey, so a sinking bait meets them in order. */
const TRAFFIC: readonly Pick<Species, 'lanes' | 'speed' | 'cap' | 'spawnWeight' | 'cooldown'>[] = [
  { lanes: ['upper', 'middle', 'deep', 'bottom'], speed: [40, 60], cap: 6, spawnWeight: 5, cooldown: 4 },
  { lanes: ['surface', 'upper'], speed: [60, 90], cap: 9, spawnWeight: 14, cooldown: 0 },
  { lanes: ['upper', 'middle'], speed: [75, 105], cap: 5, spawnWeight: 9, cooldown: 2 },
  { lanes: ['deep'], speed: [118, 152], cap: 3, spawnWeight: 12, cooldown: 4 },
  { lanes: ['bottom'], speed: [170, 210], cap: 2, spawnWeight: 9, cooldown: 22 },
  // A legend is summoned.
  { lanes: [], speed: [125, 125], cap: 1, spawnWeight: 0, cooldown: 0 },
];

const NARROW_HASTE = 0.94;

/** Litter and the crab have no place in it. */
export function isInFoodChain({ points, strength, walks }: Species): boolean {
  return !walks && (points > 0 || strength > 0);
}

/** The species with their places in the food chain. Those of one rank share its traffic. */
export function foodChain(
  roster: readonly Species[],
  { width, height }: Field,
  plenty: number,
  danger: number,
): Species[] {
  // A narrow sea is soon crossed, so there the large ones linger. It also has less room to dodge.
  const haste = width < height ? NARROW_HASTE : 1;
  return roster.map((species) => {
    const rank = rankOf(species);
    const { lanes, speed, cap, spawnWeight, cooldown } = TRAFFIC[rank]!;
    const kinds = roster.filter((other) => rankOf(other) === rank && !other.own === !species.own).length;
    const large = rank > 2 && rank < LEGEND_RANK;
    const more = [danger * haste, 1, 1, plenty / haste, plenty, 1][rank]!;
    return {
      ...species,
      lanes,
      speed: large ? [speed[0] * haste, speed[1] * haste] : speed,
      cap: Math.ceil((cap * more) / kinds),
      spawnWeight: (spawnWeight * more) / kinds,
      cooldown: (cooldown * kinds) / more,
      // The chain decides how hard it pulls.
      strength: 1,
      seconds: 0,
      walks: false,
      label: rank ? undefined : '×',
    };
  });
}
