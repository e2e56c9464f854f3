import type { LitElement } from 'lit';

/** Enters and leaves full screen, and withdraws the offer where the browser refuses it. */
export class FullscreenController {
  #refused = false;
  readonly #host: LitElement;

  constructor(host: LitElement) {
    this.#host = host;
    host.addEventListener('fullscreenchange', () => host.requestUpdate());
  }

  /** Undefined where it is not to be had, as on an iPhone. */
  get active(): boolean | undefined {
    return this.#host.ownerDocument.fullscreenEnabled && !this.#refused
      ? !!this.#host.shadowRoot?.fullscreenElement
      : undefined;
  }

  toggle(): void {
    // The frame, not the host, whose size and padding the page may have set.
    const frame = this.#host.shadowRoot!.querySelector('.frame')!;
    // Without a gesture, as from some gamepads, a refusal says nothing about the next click.
    const { isActive } = navigator.userActivation;
    (this.active ? frame.ownerDocument.exitFullscreen() : frame.requestFullscreen()).catch(() => {
      this.#refused = isActive;
      this.#host.requestUpdate();
    });
  }
}
