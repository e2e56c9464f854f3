import type { Records } from './records.js';

const DAY_MS = 86_400_000;

/** How a player stands in the daily sea. */
export interface Daily {
  readonly best: number;
  /** Days in a row, up to today or yesterday. */
  readonly days: number;
}

/** Days since 1970, in UTC. */
export function today(): number {
  return Math.floor(Date.now() / DAY_MS);
}

export function dailySeed(day: number): string {
  return `daily-${new Date(day * DAY_MS).toISOString().slice(0, 10)}`;
}

/** A stored `[day, value]`, as its value if the day is `since` or just after. A later one is from a wrong clock. */
function valueSince(records: Records, key: string, since: number): number {
  const [day, value] = [records.get('daily', key)].flat();
  const current = typeof day === 'number' && day >= since && day <= since + 2;
  return current && Number.isSafeInteger(value) ? (value as number) : 0;
}

export function readDaily(records: Records, rulesKey: string, day: number): Daily {
  return { best: valueSince(records, rulesKey, day), days: valueSince(records, 'streak', day - 1) };
}

export function noteDailyScore(records: Records, rulesKey: string, day: number, score: number): void {
  // A round that began before midnight must not replace what another tab has since stored for the new day.
  if (score > valueSince(records, rulesKey, day) && !valueSince(records, rulesKey, day + 1))
    records.set('daily', rulesKey, [day, score]);
}

export function noteDayPlayed(records: Records, day: number): void {
  if (!valueSince(records, 'streak', day))
    records.set('daily', 'streak', [day, valueSince(records, 'streak', day - 1) + 1]);
}
