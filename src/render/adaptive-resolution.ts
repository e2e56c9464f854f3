const WINDOW_FRAMES = 40;
/** Means of a window: at most one frame dropped, under about 57 frames a second, and under about 42. */
const SMOOTH_MS = 17.2;
const SLOW_MS = 17.6;
const VERY_SLOW_MS = 24;
/** Longer gaps are hiccups, and say nothing about the cost of a frame. */
const HICCUP_MS = 100;
const STEP = 0.8;
const MOST_STEPS = 4;
/** How many windows in a row it takes to go down a step, and at first to try a step up. */
const SLOW_WINDOWS = 2;
const PATIENCE = 8;
/** A picture this dense is sharp enough that a try is seldom worth its stutter. */
const SHARP_DENSITY = 1.5;

/**
 * Lowers the resolution while frames are being dropped, and raises it again when they are not, or if it did not help.
 * Each change repaints every sprite, which a slow device feels, so it changes seldom.
 */
export class AdaptiveResolution {
  #steps = 0;
  /** Below 0 while the caches refill after a change, which is slow whatever the resolution. */
  #frames = -WINDOW_FRAMES;
  #totalMs = 0;
  #meanAtFullMs = 0;
  #smoothWindows = 0;
  #slowWindows = 0;
  #patience = PATIENCE;
  /** Whether the last change was a try at a higher resolution. */
  #raised = false;
  /** A frame time that lowering did nothing for, and is not worth lowering for again. */
  #futileMs = 0;
  #sawQuickFrame = false;
  #density = 1;

  /** Canvas pixels to one CSS pixel. Only a dense screen goes down more than two steps without a blur. */
  densityFor(full: number): number {
    return (this.#density = Math.max(full * STEP ** this.#steps, Math.min(1, full) * STEP ** 2));
  }

  /** Returns whether the resolution changed. */
  note(frameMs: number): boolean {
    if (!frameMs || frameMs > HICCUP_MS) return false;
    this.#sawQuickFrame ||= frameMs <= SLOW_MS;
    if (this.#frames >= 0) this.#totalMs += frameMs;
    if (++this.#frames < WINDOW_FRAMES) return false;
    const before = this.#steps;
    this.#judge(this.#totalMs / WINDOW_FRAMES);
    this.#totalMs = this.#frames = 0;
    if (this.#steps === before) return false;
    this.#raised = this.#steps < before;
    this.#smoothWindows = this.#slowWindows = 0;
    this.#frames = -WINDOW_FRAMES;
    return true;
  }

  #judge(meanMs: number): void {
    if (meanMs <= SLOW_MS) this.#futileMs = 0;
    const slow = meanMs > Math.max(SLOW_MS, this.#futileMs * 1.1);
    this.#slowWindows = slow ? this.#slowWindows + 1 : 0;
    this.#smoothWindows = meanMs <= SMOOTH_MS ? this.#smoothWindows + 1 : 0;
    if (this.#smoothWindows > PATIENCE) this.#raised = false;
    if (this.#slowWindows >= (meanMs > VERY_SLOW_MS ? 1 : SLOW_WINDOWS)) this.#lower(meanMs);
    else if (this.#steps && this.#smoothWindows >= this.#windowsBeforeTry) this.#steps--;
  }

  get #windowsBeforeTry(): number {
    if (this.#density >= SHARP_DENSITY) return this.#patience * 8;
    // A try that has held shows that the slow spell is over, so the next comes soon.
    return this.#raised ? PATIENCE / 2 : this.#patience;
  }

  #lower(meanMs: number): void {
    if (this.#raised) this.#patience *= 8;
    if (!this.#steps) this.#meanAtFullMs = meanMs;
    // A display or a battery saver that gives 30 frames a second does so at any resolution, and is soon found out.
    const futile = this.#steps >= (this.#sawQuickFrame ? MOST_STEPS : 2) && meanMs > this.#meanAtFullMs * 0.95;
    if (futile) this.#futileMs = meanMs;
    this.#steps = futile ? 0 : Math.min(MOST_STEPS, this.#steps + (meanMs > VERY_SLOW_MS && !this.#raised ? 2 : 1));
  }
}
