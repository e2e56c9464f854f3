const WINDOW_FRAMES = 40;
/** A mean above this is under about 55 frames a second. */
const SLOW_MS = 18.2;
/** Longer gaps are hiccups, and say nothing about the cost of a frame. */
const HICCUP_MS = 100;
const STEP = 0.8;
const LOWEST = 0.4;

/** Lowers the resolution while frames are being dropped, and puts it back if that turns out not to help. */
export class AdaptiveResolution {
  /** The share of the full resolution to draw at, along each side. */
  quality = 1;
  /** Below 0 while the caches refill after a change, which is slow whatever the resolution. */
  #frames = -WINDOW_FRAMES;
  #totalMs = 0;
  #meanAtFullMs = 0;
  #settled = false;

  /** Returns whether the quality changed. */
  note(frameMs: number): boolean {
    if (this.#settled || frameMs > HICCUP_MS) return false;
    if (this.#frames >= 0) this.#totalMs += frameMs;
    if (++this.#frames < WINDOW_FRAMES) return false;
    const meanMs = this.#totalMs / WINDOW_FRAMES;
    this.#frames = this.#totalMs = 0;
    if (meanMs <= SLOW_MS) return false;
    this.#frames = -WINDOW_FRAMES;
    if (this.quality === 1) this.#meanAtFullMs = meanMs;
    // A display or a battery saver that gives 30 frames a second does so at any resolution.
    const futile = this.quality < STEP * STEP * 1.01 && meanMs > this.#meanAtFullMs * 0.95;
    this.#settled = futile || this.quality * STEP < LOWEST;
    this.quality = futile ? 1 : Math.max(LOWEST, this.quality * STEP);
    return true;
  }
}
