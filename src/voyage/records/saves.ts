import type { FieldId } from '../../engine/fields.js';
import { digest } from '../../engine/replay/format.js';
import type { Store } from '../../records/store.js';
import type { Log } from '../rules/voyage.js';

const SAVE_FORMAT = 1;
/** So that a voyage begun in a second tab does not cost the one in the first. */
const RUNS_KEPT = 4;

/** A voyage between two legs. */
export interface SavedRun {
  readonly id: number;
  readonly seed: string;
  readonly field: FieldId;
  readonly log: Log;
}

interface Entry {
  readonly format: number;
  /** The run as JSON, and a digest of that, which shows any damage. */
  readonly text: string;
  readonly checksum: string;
}

function entriesIn(store: Store): readonly (Partial<Entry> | null)[] {
  const entries = store.get('saves', 'voyage');
  return Array.isArray(entries) ? (entries as Entry[]) : [];
}

function open(entry: Partial<Entry> | null): SavedRun | undefined {
  const { format, text, checksum } = entry ?? {};
  const sound = format === SAVE_FORMAT && typeof text === 'string' && checksum === digest(text);
  return sound ? (JSON.parse(text) as SavedRun) : undefined;
}

const legsOf = ({ log }: SavedRun): number => log.route.length + log.found.length;

/** The last one played comes first. */
export function savedRuns(store: Store): SavedRun[] {
  return entriesIn(store).flatMap((entry) => open(entry) ?? []);
}

/** Another tab may have sailed the same voyage further, and then that stands. */
export function saveRun(store: Store, run: SavedRun): void {
  if (savedRuns(store).some((other) => other.id === run.id && legsOf(other) > legsOf(run))) return;
  const text = JSON.stringify(run);
  const entry: Entry = { format: SAVE_FORMAT, text, checksum: digest(text) };
  store.set('saves', 'voyage', [entry, ...othersThan(store, run.id, RUNS_KEPT - 1)]);
}

export function forgetRun(store: Store, id: number): void {
  store.set('saves', 'voyage', othersThan(store, id, RUNS_KEPT));
}

/** What is damaged is dropped, and what a later release saved is kept and takes up no `room`. */
function othersThan(store: Store, id: number, room: number): unknown[] {
  return entriesIn(store).filter(
    (entry) => Number(entry?.format) > SAVE_FORMAT || ((open(entry)?.id ?? id) !== id && room-- > 0),
  );
}
