const WINDOW_FRAMES = 40;
/** A mean above this is under about 55 frames a second. */
const SLOW_MS = 18.2;
/** Longer gaps are hiccups, and say nothing about the cost of a frame. */
const HICCUP_MS = 100;
const STEP = 0.8;
const LOWEST = 0.4;

/** How many good windows come before a higher resolution is tried: at first, and after many tries have failed. */
const PATIENCE = [8, 64] as const;

/** Lowers the resolution while frames are being dropped, and raises it again when they are not, or if it did not help. */
export class AdaptiveResolution {
  /** The share of the full resolution to draw at, along each side. */
  quality = 1;
  /** Below 0 while the caches refill after a change, which is slow whatever the resolution. */
  #frames = -WINDOW_FRAMES;
  #totalMs = 0;
  #meanAtFullMs = 0;
  #goodWindows = 0;
  #patience: number = PATIENCE[0];
  /** Whether the last change was a try at a higher resolution. */
  #raised = false;
  /** A frame time that lowering did nothing for, and is not worth lowering for again. */
  #futileMs = 0;

  /** Returns whether the quality changed. */
  note(frameMs: number): boolean {
    if (frameMs > HICCUP_MS) return false;
    if (this.#frames >= 0) this.#totalMs += frameMs;
    if (++this.#frames < WINDOW_FRAMES) return false;
    const meanMs = this.#totalMs / WINDOW_FRAMES;
    const before = this.quality;
    if (meanMs <= SLOW_MS) this.#futileMs = 0;
    if (meanMs <= Math.max(SLOW_MS, this.#futileMs * 1.1)) this.#keptUp();
    else this.#fellBehind(meanMs);
    this.#totalMs = 0;
    this.#frames = this.quality === before ? 0 : -WINDOW_FRAMES;
    return this.quality !== before;
  }

  #keptUp(): void {
    // A try that has held shows that the slow spell is over, so the next comes at once.
    if (this.quality === 1 || (!this.#raised && ++this.#goodWindows < this.#patience)) return;
    this.quality = this.quality > STEP * 0.99 ? 1 : this.quality / STEP;
    this.#raised = this.quality < 1;
    this.#goodWindows = 0;
    this.#patience = Math.min(PATIENCE[1], this.#patience * 2);
  }

  #fellBehind(meanMs: number): void {
    this.#raised = false;
    this.#goodWindows = 0;
    if (this.quality === 1) this.#meanAtFullMs = meanMs;
    // A display or a battery saver that gives 30 frames a second does so at any resolution.
    const futile = this.quality < STEP * STEP * 1.01 && meanMs > this.#meanAtFullMs * 0.95;
    if (futile) this.#futileMs = meanMs;
    this.quality = futile ? 1 : Math.max(LOWEST, this.quality * STEP);
  }
}
