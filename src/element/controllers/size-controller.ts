import type { ReactiveController, ReactiveControllerHost } from 'lit';

/** The most pixels that a canvas may have, however large or dense the screen. */
const PIXEL_BUDGET = 2560 * 1440;

/** Owns the canvas, and knows how large it is and how sharp it should be. */
export class SizeController implements ReactiveController {
  /** Made here rather than in a template, so that it can be watched before the first render. */
  readonly canvas = document.createElement('canvas');
  /** In CSS pixels. */
  width = 0;
  height = 0;
  /** By a transform or CSS zoom on the page, as slide shows use. */
  #magnification = 1;
  #watching: AbortController | undefined;
  /** In a task of its own, because the frame in which it is reported may have had sprites to paint. */
  readonly #resizes = new ResizeObserver(() => setTimeout(() => this.measure()));
  readonly #host: ReactiveControllerHost;

  constructor(host: ReactiveControllerHost) {
    this.#host = host;
    this.canvas.ariaHidden = 'true';
    host.addController(this);
  }

  /** Canvas pixels to one CSS pixel. */
  get density(): number {
    return Math.min(devicePixelRatio * this.#magnification, Math.sqrt(PIXEL_BUDGET / (this.width * this.height)));
  }

  hostConnected(): void {
    this.#resizes.observe(this.canvas);
    this.#watchDensity();
  }

  hostDisconnected(): void {
    this.#resizes.disconnect();
    this.#watching?.abort();
  }

  measure(): void {
    this.width = this.canvas.clientWidth;
    this.height = this.canvas.clientHeight;
    // In steps, so that rounding is not mistaken for it.
    const eighths = Math.round((this.canvas.getBoundingClientRect().width / this.width) * 8);
    this.#magnification = Math.max(1, eighths / 8 || 1);
    this.#host.requestUpdate();
  }

  /** Moving to another screen, or zooming, can change the density and not the size. */
  #watchDensity(): void {
    this.#watching?.abort();
    const { signal } = (this.#watching = new AbortController());
    const again = (): void => {
      this.#watchDensity();
      this.measure();
    };
    matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener('change', again, { signal });
  }
}
