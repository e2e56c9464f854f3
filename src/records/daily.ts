import type { Store } from './store.js';
import { readStreak } from './streak.js';

const DAY_MS = 86_400_000;

/** How a player stands in the daily sea. */
export interface Daily {
  readonly best: number;
  /** Days in a row, up to today or yesterday. */
  readonly days: number;
  readonly nextSea: Date;
}

/** Days since 1970, in UTC. */
export function today(): number {
  return Math.floor(Date.now() / DAY_MS);
}

export function dailySeed(day: number): string {
  return `daily-${new Date(day * DAY_MS).toISOString().slice(0, 10)}`;
}

/** A stored `[day, value]`, as its value if the day is `since` or just after. A later one is from a wrong clock. */
function valueSince(store: Store, key: string, since: number): number {
  const [day, value] = [store.get('daily', key)].flat();
  const current = typeof day === 'number' && day >= since && day <= since + 2;
  return current && Number.isSafeInteger(value) ? (value as number) : 0;
}

export function readDaily(store: Store, rulesKey: string, day: number): Daily {
  return { best: valueSince(store, rulesKey, day), days: readStreak(store), nextSea: new Date((day + 1) * DAY_MS) };
}

export function noteDailyScore(store: Store, rulesKey: string, day: number, score: number): void {
  // A round that began before midnight must not replace what another tab has since stored for the new day.
  if (score > valueSince(store, rulesKey, day) && !valueSince(store, rulesKey, day + 1))
    store.set('daily', rulesKey, [day, score]);
}
