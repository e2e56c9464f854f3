import type { Controls } from './controls.js';

export type Device = 'keys' | 'touch' | 'pad';

export function fingerIsMainPointer(): boolean {
  return matchMedia('(pointer: coarse)').matches;
}

/**
 * Mouse, pen and fingers on the play area. A pointer that lands on the steering pad steers by the half it is over;
 * anywhere else it is a press. The boat also follows the mouse.
 */
export class Pointer {
  /** Off while the keys are in use, so that a nudged mouse does not take the boat. */
  mouseSteers = true;
  readonly #pads = new Map<number, Element>();
  readonly #controls: Controls;
  readonly #toFieldX: (clientX: number) => number;

  constructor(controls: Controls, toFieldX: (clientX: number) => number) {
    this.#controls = controls;
    this.#toFieldX = toFieldX;
  }

  readonly onEvent = (event: PointerEvent): void => {
    const { type, pointerId, pointerType, clientX } = event;
    if (type === 'pointerdown') {
      if (event.button) return;
      const pad = (event.target as Element).closest('[data-steer]');
      this.mouseSteers = !pad;
      this.#pads.delete(pointerId);
      if (pad) this.#pads.set(pointerId, pad);
      else this.#controls.press(pointerId);
    }

    const pad = this.#pads.get(pointerId);
    if (type !== 'pointerdown' && type !== 'pointermove') {
      this.#pads.delete(pointerId);
      this.#controls.release(pointerId);
    } else if (pad && event.buttons) {
      const { left, width } = pad.getBoundingClientRect();
      this.#controls.hold(pointerId, clientX < left + width / 2 ? -1 : 1);
    } else if (pointerType === 'mouse' && this.mouseSteers) this.#controls.goalX = this.#toFieldX(clientX);
  };
}
