import { fromSaved, toSaved, type Design } from './design.js';

const NAME = 'fishing-time-builder';
const STORE = 'designs';
const KEY = 'current';

function resultOf<T>(request: IDBRequest<T>): Promise<T> {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error!);
  });
}

/** Keeps the design in the browser. It uses IndexedDB, because pictures would soon fill `localStorage`. */
export class Shelf {
  #database: IDBDatabase | undefined;
  readonly #tabs = new BroadcastChannel(NAME);

  /** Without `onChangeElsewhere`, a tab that was left open would write its old design over newer work. */
  constructor(onChangeElsewhere: () => void) {
    this.#tabs.onmessage = onChangeElsewhere;
  }

  async load(): Promise<Design | undefined> {
    if (!this.#database) {
      const opening = indexedDB.open(NAME);
      opening.onupgradeneeded = () => opening.result.createObjectStore(STORE);
      this.#database = await resultOf(opening);
    }
    const saved: unknown = await resultOf(this.#database.transaction(STORE).objectStore(STORE).get(KEY));
    return saved ? fromSaved(saved) : undefined;
  }

  /** Rejects if the browser is full or keeps nothing. */
  async save(design: Design): Promise<void> {
    if (!this.#database) throw new Error('There is no storage.');
    const transaction = this.#database.transaction(STORE, 'readwrite');
    transaction.objectStore(STORE).put(toSaved(design), KEY);
    // At once, so that it lands even if the page is left in the next moment.
    transaction.commit();
    await new Promise((resolve, reject) => Object.assign(transaction, { oncomplete: resolve, onabort: reject }));
    this.#tabs.postMessage('saved');
  }
}
