import type { Fish } from './fish.js';

/** A square box that moves in a straight line during one step. */
export interface Sweep {
  readonly x: number;
  readonly y: number;
  readonly dx: number;
  readonly dy: number;
  readonly size: number;
}

export interface Contact {
  readonly fish: Fish;
  /** How much of the sweep it took to get there. */
  readonly share: number;
}

/** The first fish that the sweep meets, among the fish as they will be this long from now. */
export function firstContact(sweep: Sweep, water: readonly Fish[], seconds = 0): Contact | undefined {
  let first: Contact | undefined;
  for (const fish of water) {
    const share = timeOfContact(sweep, fish, seconds);
    if (share < (first?.share ?? Infinity)) first = { fish, share };
  }
  return first;
}

/**
 * The share of the sweep at which its box first overlaps the fish's, or Infinity if it never does. Testing the
 * whole path keeps a fast hook from skipping a thin box.
 */
function timeOfContact({ x, y, dx, dy, size }: Sweep, fish: Fish, seconds: number): number {
  const gapY = fish.yIn(seconds) - y;
  const reachY = (fish.height + size) / 2;
  if (Math.abs(gapY) > reachY + Math.abs(dy)) return Infinity;
  const gapX = fish.xIn(seconds) - x;
  const reachX = (fish.width + size) / 2;
  const enter = Math.max(0, entry(gapX, reachX, dx), entry(gapY, reachY, dy));
  const leave = Math.min(1, -entry(-gapX, reachX, dx), -entry(-gapY, reachY, dy));
  return enter <= leave ? enter : Infinity;
}

/** When the boxes begin to overlap along one axis. */
function entry(gap: number, reach: number, move: number): number {
  if (move) return (gap - Math.sign(move) * reach) / move;
  return Math.abs(gap) <= reach ? -Infinity : Infinity;
}
