import type { LitElement, ReactiveController } from 'lit';
import { withAncestors } from '../page.js';

/** The most pixels that a canvas may have, however large or dense the screen. */
const PIXEL_BUDGET = 2560 * 1440;

/** A page that animates an ancestor changes it at every frame, and only the end of that matters. */
const SETTLE_MS = 100;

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
  /** No observer reports a change of scale, so this watches for what can cause one. */
  readonly #restyles = new MutationObserver(() => this.#measureSoon());
  #timer = 0;
  readonly #host: LitElement;

  constructor(host: LitElement) {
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
    for (const at of withAncestors(this.#host)) this.#restyles.observe(at, { attributeFilter: ['class', 'style'] });
    this.#listen();
  }

  hostDisconnected(): void {
    this.#resizes.disconnect();
    this.#restyles.disconnect();
    clearTimeout(this.#timer);
    this.#watching?.abort();
  }

  measure(): void {
    this.width = this.canvas.clientWidth;
    this.height = this.canvas.clientHeight;
    // By area, which a quarter turn does not change, and in steps, so that rounding is not mistaken for it.
    const shown = this.canvas.getBoundingClientRect();
    const eighths = Math.round(Math.sqrt((shown.width * shown.height) / (this.width * this.height)) * 8);
    this.#magnification = Math.max(1, eighths / 8 || 1);
    this.#host.requestUpdate();
  }

  #measureSoon(): void {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.measure(), SETTLE_MS);
  }

  #listen(): void {
    this.#watching?.abort();
    const { signal } = (this.#watching = new AbortController());
    // Moving to another screen, or zooming, can change the density and not the size.
    const again = (): void => {
      this.#listen();
      this.measure();
    };
    matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener('change', again, { signal });
    for (const at of withAncestors(this.#host)) {
      for (const type of ['transitionend', 'animationend']) {
        at.addEventListener(type, ({ target }) => target === at && this.#measureSoon(), { signal });
      }
    }
  }
}
