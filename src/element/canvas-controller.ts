import type { ReactiveController, ReactiveControllerHost } from 'lit';

import type { GameState } from './events.js';
import { Governor } from './governor.js';
import type { Follower } from './round-controller.js';

/** The most pixels that a canvas may have, however large or dense the screen. */
const PIXEL_BUDGET = 2560 * 1440;

/** Keeps a canvas as large as its box and as sharp as the screen, and knows whether anyone can see it. */
export class CanvasController implements ReactiveController, Follower {
  /** Made here rather than in a template, so that it can be watched before the first render. */
  readonly canvas = document.createElement('canvas');
  /** In CSS pixels. */
  width = 0;
  height = 0;
  visible = false;
  /** By a transform or CSS zoom on the page, as slide shows use. */
  #magnification = 1;
  #watching: AbortController | undefined;
  readonly #governor = new Governor();
  /** In a task of its own, because the frame in which it is reported may have had sprites to paint. */
  readonly #resizes = new ResizeObserver(() => setTimeout(() => this.#changed()));
  readonly #sightings = new IntersectionObserver(
    (entries) => {
      this.visible = entries.at(-1)!.isIntersecting;
      if (!this.visible) this.#onHidden();
      this.#changed();
    },
    // Without this, a game that only touches the edge of the view counts as seen.
    { rootMargin: '-1px' },
  );
  readonly #host: ReactiveControllerHost;
  readonly #onLost: () => void;
  readonly #onHidden: () => void;

  /** `onLost` is called when all that was drawn and cached has gone, and `onHidden` when nobody can see it. */
  constructor(host: ReactiveControllerHost, onLost: () => void, onHidden: () => void) {
    this.#onHidden = onHidden;
    this.#host = host;
    this.#onLost = onLost;
    this.canvas.ariaHidden = 'true';
    this.canvas.addEventListener('contextlost', onHidden);
    this.canvas.addEventListener('contextrestored', () => {
      onLost();
      host.requestUpdate();
    });
    host.addController(this);
  }

  /** The size that the canvas should have, in its own pixels. */
  get pixels(): readonly [width: number, height: number] {
    const density =
      Math.min(devicePixelRatio * this.#magnification, Math.sqrt(PIXEL_BUDGET / (this.width * this.height))) *
      this.#governor.quality;
    return [Math.round(this.width * density), Math.round(this.height * density)];
  }

  hostConnected(): void {
    this.#resizes.observe(this.canvas);
    this.#sightings.observe(this.canvas);
    this.#watchDensity();
  }

  hostDisconnected(): void {
    this.#resizes.disconnect();
    this.#sightings.disconnect();
    this.#watching?.abort();
    this.visible = false;
    this.canvas.width = this.canvas.height = 0;
    this.#onLost();
  }

  /** Play may have been started out of view, which is no change for the observer to report. */
  stateChanged(state: GameState): void {
    if (state !== 'playing') return;
    this.#sightings.disconnect();
    this.#sightings.observe(this.canvas);
  }

  drawn(_: number, frameMs: number): void {
    if (this.#governor.note(frameMs)) this.#host.requestUpdate();
  }

  measure(): void {
    this.width = this.canvas.clientWidth;
    this.height = this.canvas.clientHeight;
    // In steps, so that rounding is not mistaken for it.
    this.#magnification = Math.max(
      1,
      Math.round((this.canvas.getBoundingClientRect().width / this.width) * 8) / 8 || 1,
    );
  }

  /** Moving to another screen, or zooming, can change the density and not the size. */
  #watchDensity(): void {
    this.#watching?.abort();
    const { signal } = (this.#watching = new AbortController());
    const again = (): void => {
      this.#watchDensity();
      this.#changed();
    };
    matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener('change', again, { signal });
  }

  #changed(): void {
    this.measure();
    this.#host.requestUpdate();
  }
}
