import { hash } from '../engine/random.js';
import type { Rules } from '../engine/rules.js';

const FORMAT_VERSION = 1;

type Table = 'best' | 'learned';
/** Tables of numbers that only grow, so that two tabs merge by taking the larger. */
type Stored = { version: number } & Partial<Record<Table, Record<string, unknown>>>;

/** Rounds compete only with rounds of the same length, target and catches. Tuning a species keeps the records. */
export function rulesKey({ duration, winScore, endOnWin, roster }: Rules): string {
  const catches = roster.map(({ id, points }) => `${id}:${points}`).sort();
  return `${duration}s/${winScore}${endOnWin ? '/end' : ''}/${hash(catches.join()).toString(36)}`;
}

function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && !!value && !Array.isArray(value);
}

/** What a player has achieved under one storage name. Whatever storage refuses is still kept in memory. */
export class Records {
  readonly #memory = new Map<string, number>();

  /** The name `off` never touches storage. */
  constructor(readonly name: string) {}

  get(table: Table, key: string): number {
    const stored = this.#load()[table]?.[key];
    return Math.max(this.#memory.get(`${table} ${key}`) ?? 0, Number.isSafeInteger(stored) ? (stored as number) : 0);
  }

  /** Never lowers a value. */
  raise(table: Table, key: string, value: number): void {
    if (value <= this.get(table, key)) return;
    this.#memory.set(`${table} ${key}`, value);
    const stored = this.#load();
    // A later release's records are not this one's to rewrite.
    if (this.name === 'off' || stored.version > FORMAT_VERSION) return;
    stored[table] = { ...(isObject(stored[table]) && stored[table]), [key]: value };
    try {
      localStorage.setItem(`fishing-time:${this.name}`, JSON.stringify(stored));
    } catch {
      // Full or forbidden.
    }
  }

  #load(): Stored {
    try {
      const stored: unknown = this.name !== 'off' && JSON.parse(localStorage.getItem(`fishing-time:${this.name}`)!);
      if (isObject(stored) && Number.isInteger(stored.version)) return stored as Stored;
    } catch {
      // Forbidden, or not ours.
    }
    return { version: FORMAT_VERSION };
  }
}
