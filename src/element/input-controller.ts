import type { ReactiveControllerHost } from 'lit';
import type { Input, Round } from '../engine/round.js';
import { Controls } from '../input/controls.js';
import { applyKey, keyOf } from '../input/keyboard.js';
import { Pointer } from '../input/pointer.js';
import type { FocusController } from './focus-controller.js';
import type { Follower, InputSource, RoundController } from './round-controller.js';

export function fingerIsMainPointer(): boolean {
  return matchMedia('(pointer: coarse)').matches;
}

/** Routes the keys and pointers that reach the stage, and keeps those that the game uses from the page. */
export class InputController implements InputSource, Follower {
  /** Whether to show touch controls: at first by the device, then by what the player last used. */
  touch = fingerIsMainPointer();
  readonly pointer: Pointer;
  readonly #controls = new Controls();
  readonly #host: ReactiveControllerHost & HTMLElement;
  readonly #game: RoundController;
  readonly #focus: FocusController;

  constructor(
    host: ReactiveControllerHost & HTMLElement,
    game: RoundController,
    focus: FocusController,
    toFieldX: (clientX: number) => number,
  ) {
    this.#host = host;
    this.#game = game;
    this.#focus = focus;
    this.pointer = new Pointer(this.#controls, toFieldX);
  }

  get pressWaiting(): boolean {
    return this.#controls.pressWaiting;
  }

  read({ boat }: Round): Input {
    return this.#controls.read(boat);
  }

  stateChanged(): void {
    this.#controls.clear();
  }

  readonly onPointerDown = ({ pointerType }: PointerEvent): void => {
    if (pointerType !== 'mouse') this.#use(true);
  };

  /** A long press is part of play. A mouse's menu opens, and may swallow the release of a key. */
  readonly onMenu = (event: MouseEvent): void => {
    if (event.button === 2 && !this.touch) this.#game.pause();
    else event.preventDefault();
  };

  readonly onKey = (event: KeyboardEvent): void => {
    const target = event.target as HTMLElement;
    // Keys typed into the host's slotted content are the host's.
    if (!this.#focus.stage?.contains(target)) return;
    const game = this.#game;
    const playing = game.state === 'playing';
    const key = keyOf(event);
    const onControl = target.matches('button, input, .scroll');
    const pressesControl = key === 'press' && onControl;
    if (playing && !pressesControl && event.type !== 'keypress') applyKey(this.#controls, event, key);

    const pauses = key === 'pause' || key === 'escape';
    if (!key || (pauses && !playing && !(key === 'pause' && game.state === 'paused'))) return;
    event.stopPropagation();
    if (event.repeat || !(pressesControl || target.matches('input'))) event.preventDefault();
    if (event.type !== 'keydown') return;

    this.pointer.mouseSteers = false;
    this.#controls.goalX = undefined;
    this.#use(false);
    if (key === 'press' && !onControl) this.#focus.screen?.press(event.repeat);
    else if (pauses && !event.repeat) game[playing ? 'pause' : 'resume']();
  };

  #use(touch: boolean): void {
    if (touch !== this.touch) this.#host.requestUpdate();
    this.touch = touch;
  }
}
