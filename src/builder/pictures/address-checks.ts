/** Long enough that a half-typed address is seldom fetched. */
const DELAY_MS = 600;

/** Finds out which pictures on the web do not load. */
export class AddressChecks {
  readonly #broken = new Map<string, boolean>();
  readonly #wanted = new Set<string>();
  readonly #onBroken: () => void;
  #timer = 0;

  constructor(onBroken: () => void) {
    this.#onBroken = onBroken;
  }

  /** Forgets the addresses that were asked about and not yet tried. */
  restart(): void {
    this.#wanted.clear();
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.#wanted.forEach((src) => this.#try(src)), DELAY_MS);
  }

  readonly isBroken = (src: string): boolean => {
    if (!this.#broken.has(src)) this.#wanted.add(src);
    return this.#broken.get(src) ?? false;
  };

  #try(src: string): void {
    this.#broken.set(src, false);
    const onerror = (): void => {
      this.#broken.set(src, true);
      this.#onBroken();
    };
    Object.assign(new Image(), { onerror, src });
  }
}
