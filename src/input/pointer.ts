import type { Controls } from './controls.js';

export type Device = 'keys' | 'touch' | 'pad';

export function fingerIsMainPointer(): boolean {
  return matchMedia('(pointer: coarse)').matches;
}

function distance({ clientX, clientY }: PointerEvent, element: Element): number {
  const { x, y, width, height } = element.getBoundingClientRect();
  return Math.hypot(x + width / 2 - clientX, y + height / 2 - clientY);
}

/**
 * Mouse, pen and fingers on the play area. A pointer that lands on the steering pad steers by the nearer arrow;
 * anywhere else it is a press. The boat also follows the mouse.
 */
export class Pointer {
  /** Off while the keys are in use, so that a nudged mouse does not take the boat. */
  mouseSteers = true;
  readonly #pads = new Map<number, Element>();
  readonly #controls: Controls;
  readonly #toFieldX: (share: number) => number;

  /** `toFieldX` takes a share of the play area's width. */
  constructor(controls: Controls, toFieldX: (share: number) => number) {
    this.#controls = controls;
    this.#toFieldX = toFieldX;
  }

  readonly onEvent = (event: PointerEvent): void => {
    const { type, pointerId, pointerType, target, currentTarget: area } = event;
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
      const [left, right] = [...pad.children].map((arrow) => distance(event, arrow));
      this.#controls.hold(pointerId, left! < right! ? -1 : 1);
    } else if (pointerType === 'mouse' && this.mouseSteers && target === area) {
      // Unlike clientX, this allows for whatever scales or turns the game.
      // It does not allow for CSS zoom, in the browsers that can tell of that.
      // eslint-disable-next-line no-restricted-properties -- Where it is missing, there is nothing to allow for.
      const { clientWidth, currentCSSZoom = 1 } = area as {
        clientWidth: number;
        currentCSSZoom?: number;
      } & EventTarget;
      this.#controls.goalX = this.#toFieldX(event.offsetX / currentCSSZoom / clientWidth);
    }
  };
}
