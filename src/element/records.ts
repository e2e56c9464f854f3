import { digest } from '../engine/replay.js';
import type { Rules } from '../engine/rules.js';

const FORMAT_VERSION = 1;

type Table = 'best' | 'learned' | 'settings' | 'caught' | 'daily';
type Stored = { version: number } & Partial<Record<Table, unknown>>;

/** Rounds compete only with rounds of the same length, target and catches. Tuning a species keeps the records. */
export function rulesKey({ duration, winScore, endOnWin, roster }: Rules): string {
  const catches = roster.map(({ id, points, seconds }) => `${id}:${points}${seconds ? `+${seconds}` : ''}`).sort();
  return `${duration}s/${winScore}${endOnWin ? '/end' : ''}/${digest(catches.join())}`;
}

function asObject(value: unknown): Record<string, unknown> {
  return typeof value === 'object' && value && !Array.isArray(value) ? (value as Record<string, unknown>) : {};
}

/**
 * What is kept for a player under one storage name, as tables of values. Every change reads storage afresh and
 * touches one value, so that tabs do not undo each other. What storage refuses is kept in memory.
 */
export class Records {
  readonly #unsaved = new Map<string, unknown>();

  /** The name `off` never touches storage. */
  constructor(readonly name: string) {}

  get(table: Table, key: string): unknown {
    return this.#unsaved.get(`${table} ${key}`) ?? asObject(this.#load()[table])[key];
  }

  /** A whole number, or 0 for anything else. */
  count(table: Table, key: string): number {
    const value = this.get(table, key);
    return Number.isSafeInteger(value) ? Math.max(0, value as number) : 0;
  }

  set(table: Table, key: string, value: unknown): void {
    this.#unsaved.set(`${table} ${key}`, value);
    const stored = this.#load();
    // A later release's records are not this one's to rewrite.
    if (this.name === 'off' || stored.version > FORMAT_VERSION) return;
    stored[table] = { ...asObject(stored[table]), [key]: value };
    try {
      localStorage.setItem(`fishing-time:${this.name}`, JSON.stringify(stored));
      this.#unsaved.delete(`${table} ${key}`);
    } catch {
      // Full or forbidden.
    }
  }

  /** Never lowers a value. */
  raise(table: Table, key: string, value: number): void {
    if (value > this.count(table, key)) this.set(table, key, value);
  }

  #load(): Stored {
    try {
      const stored = asObject(this.name !== 'off' && JSON.parse(localStorage.getItem(`fishing-time:${this.name}`)!));
      if (Number.isInteger(stored.version)) return stored as Stored;
    } catch {
      // Forbidden, or not ours.
    }
    return { version: FORMAT_VERSION };
  }
}
