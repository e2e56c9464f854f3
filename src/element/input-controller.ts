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
  /** Whether the very last input was a finger or a pen. */
  #finger = false;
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
    this.#finger = pointerType !== 'mouse';
    if (this.#finger) this.#use(true);
  };

  readonly onPlayPointerDown = (event: PointerEvent): void => {
    event.stopPropagation();
    this.#focus.take();
    this.onPointerDown(event);
    this.pointer.onEvent(event);
  };

  /** A link, label or summary round the game must not act on clicks that are meant for the game. */
  readonly onClick = (event: MouseEvent): void => {
    if (this.#isOurs(event) && !(event.target as Element).closest('label')) event.preventDefault();
  };

  /** A long press is part of play. Any other menu opens, and may swallow the release of a key. */
  readonly onMenu = (event: MouseEvent): void => {
    if (this.#finger && this.#game.state === 'playing') event.preventDefault();
    else this.#game.pause();
  };

  readonly onKey = (event: KeyboardEvent): void => {
    if (!this.#isOurs(event)) return;
    this.#finger = false;
    const target = event.target as HTMLElement;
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

  /** What happens in the host's slotted content is the host's. */
  #isOurs({ target }: Event): boolean {
    return !this.#host.contains(target as Node);
  }

  #use(touch: boolean): void {
    if (touch !== this.touch) this.#host.requestUpdate();
    this.touch = touch;
  }
}
