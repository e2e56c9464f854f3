import { digest } from '../engine/replay/format.js';
import type { Rules } from '../engine/rules.js';

const FORMAT_VERSION = 1;

type Table = 'best' | 'learned' | 'settings' | 'caught' | 'daily' | 'saves';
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
export class Store {
  readonly #unsaved = new Map<string, unknown>();

  /** The name `off` never touches storage. */
  constructor(readonly name: string) {}

  get(table: Table, key: string): unknown {
    return this.#unsaved.get(`${table} ${key}`) ?? this.#stored(table, key);
  }

  /** A number that only grows: the larger of memory's and storage's, or 0. */
  count(table: Table, key: string): number {
    const values = [this.#unsaved.get(`${table} ${key}`), this.#stored(table, key)];
    return Math.max(0, ...(values.filter(Number.isSafeInteger) as number[]));
  }

  set(table: Table, key: string, value: unknown): void {
    this.#unsaved.set(`${table} ${key}`, value);
    if (this.#save(table, (values) => ({ ...values, [key]: value }))) this.#unsaved.delete(`${table} ${key}`);
  }

  clear(table: Table): void {
    for (const key of this.#unsaved.keys()) if (key.startsWith(table)) this.#unsaved.delete(key);
    this.#save(table, () => ({}));
  }

  /** Never lowers a value. */
  raise(table: Table, key: string, value: number): void {
    if (value > this.count(table, key)) this.set(table, key, value);
  }

  /** Returns whether storage took the change. */
  #save(table: Table, change: (values: object) => object): boolean {
    const stored = this.#load();
    // What cannot be read, or is a later release's, is not this one's to write over.
    if (!stored || stored.version > FORMAT_VERSION) return false;
    stored[table] = change(asObject(stored[table]));
    try {
      localStorage.setItem(`fishing-time:${this.name}`, JSON.stringify(stored));
      return true;
    } catch {
      // Full.
      return false;
    }
  }

  #stored(table: Table, key: string): unknown {
    return asObject(this.#load()?.[table])[key];
  }

  /** Undefined if storage is off or forbidden. Junk counts as empty. */
  #load(): Stored | undefined {
    if (this.name === 'off') return undefined;
    try {
      const stored = asObject(JSON.parse(localStorage.getItem(`fishing-time:${this.name}`)!));
      if (Number.isInteger(stored.version)) return stored as Stored;
    } catch (error) {
      if (!(error instanceof SyntaxError)) return undefined;
    }
    return { version: FORMAT_VERSION };
  }
}
