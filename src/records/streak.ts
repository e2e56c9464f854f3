import type { Store } from './store.js';

const DAY_MINUTES = 24 * 60;
/** Enough that a few rounds under a wrong clock never push the real run out. */
const RUNS_KEPT = 12;

/** Days in a row on which the daily sea was played, by the player's own calendar. */
type Run = readonly [lastDay: number, length: number];

const isRun = (value: unknown): value is Run =>
  Array.isArray(value) && value.length === 2 && value.every(Number.isSafeInteger);

/** Days since 1970 where the player is. */
function localDay(): number {
  const now = Date.now();
  return Math.floor((now / 60_000 - new Date(now).getTimezoneOffset()) / DAY_MINUTES);
}

/** The first release kept one run, by UTC dates. Its last day may be a day off the player's, who gets the benefit. */
function carriedOver(store: Store, today: number): Run[] {
  const run = store.get('daily', 'streak');
  if (!isRun(run)) return [];
  const [lastDay, length] = run;
  const ahead = -Math.sign(new Date(Date.now()).getTimezoneOffset());
  const offByOne = today === lastDay + (ahead > 0 ? 2 : -1);
  return [[offByOne ? lastDay + ahead : lastDay, length]];
}

function runsIn(store: Store, today: number): Run[] {
  const runs = store.get('daily', 'runs');
  return Array.isArray(runs) ? runs.filter(isRun) : carriedOver(store, today);
}

/** The longest run that holds this day, or that it would continue. */
function runAt(runs: readonly Run[], day: number): Run | undefined {
  return runs.filter(([last, length]) => day <= last + 1 && day > last - length).sort((a, b) => b[1] - a[1])[0];
}

/** Days in a row, up to today or yesterday. */
export function readStreak(store: Store): number {
  const today = localDay();
  return runAt(runsIn(store, today), today)?.[1] ?? 0;
}

/** A day that continues no run begins a new one, and ends none: the clock may be wrong. */
export function noteDayPlayed(store: Store): void {
  const today = localDay();
  const runs = runsIn(store, today);
  const run = runAt(runs, today);
  if (run && run[0] >= today) return;
  const longer: Run = [today, (run?.[1] ?? 0) + 1];
  store.set('daily', 'runs', [longer, ...runs.filter((each) => each !== run)].slice(0, RUNS_KEPT));
}
