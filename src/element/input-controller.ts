import type { ReactiveControllerHost } from 'lit';
import type { Boat, BoatState } from '../engine/boat.js';
import type { Input, Round } from '../engine/round.js';
import type { Command } from '../hud/hud-element.js';
import type { Device } from '../hud/fishing-time-start.js';
import { Controls } from '../input/controls.js';
import type { PadAction } from '../input/gamepad.js';
import { applyKey, keyOf } from '../input/keyboard.js';
import { Pointer } from '../input/pointer.js';
import type { GameState } from './events.js';
import type { FocusController } from './focus-controller.js';
import type { Follower } from './round-controller.js';

type Host = ReactiveControllerHost & HTMLElement & { readonly state: GameState };

interface Surroundings {
  readonly focus: FocusController;
  /** Returns whether there was anything to do. */
  readonly obey: (command: Command) => boolean;
  readonly toFieldX: (clientX: number) => number;
}

/** How far a screen reader's click on a steering button moves the boat. */
const CLICK_STRIDE = 70;

export function fingerIsMainPointer(): boolean {
  return matchMedia('(pointer: coarse)').matches;
}

/** Routes the keys, pointers and pad buttons that reach the game, and keeps those that it uses from the page. */
export class InputController implements Follower {
  /** Whose controls to show: at first by the device, then by what the player last used. */
  device: Device = fingerIsMainPointer() ? 'touch' : 'keys';
  readonly controls = new Controls();
  readonly pointer: Pointer;
  /** Whether the very last input was a finger or a pen. */
  #finger = false;
  #boat: Boat | undefined;
  #boatState: BoatState | undefined;
  readonly #host: Host;
  readonly #focus: FocusController;
  readonly #obey: Surroundings['obey'];

  constructor(host: Host, { focus, obey, toFieldX }: Surroundings) {
    this.#host = host;
    this.#focus = focus;
    this.#obey = obey;
    this.pointer = new Pointer(this.controls, toFieldX);
  }

  read({ boat }: Round): Input {
    return this.controls.read((this.#boat = boat));
  }

  /** The touch pad lights up with the way that the boat is going. */
  stepped({ boat: { state } }: Round): void {
    if (state !== this.#boatState && this.device === 'touch') this.#host.requestUpdate();
    this.#boatState = state;
  }

  stateChanged(): void {
    this.controls.clear();
  }

  readonly onPointerDown = ({ pointerType }: PointerEvent): void => {
    if (pointerType === 'mouse') this.#finger = false;
    else this.#use('touch');
  };

  readonly onPlayPointerDown = (event: PointerEvent): void => {
    event.stopPropagation();
    this.#focus.take();
    this.onPointerDown(event);
    this.pointer.onEvent(event);
  };

  readonly onClick = (event: MouseEvent): void => {
    const target = event.target as HTMLElement;
    if (!this.#isOurs(event) || target.closest('label')) return;
    // A link, label or summary round the game must not act on a click that is meant for the game.
    event.preventDefault();
    // Assistive technology clicks the touch controls with no pointer events before it.
    if (event.detail || !target.matches('.pad button')) return;
    if (target.dataset.way) this.controls.goalX = (this.#boat?.tipX ?? 0) + +target.dataset.way * CLICK_STRIDE;
    else this.controls.press();
  };

  /** A long press is part of play. Any other menu opens, and may swallow the release of a key. */
  readonly onMenu = (event: MouseEvent): void => {
    if (this.#finger && this.#playing) event.preventDefault();
    else this.#obey('pause');
  };

  readonly onFocusOut = ({ relatedTarget }: FocusEvent): void => {
    if (this.#playing && !this.#focus.stage?.contains(relatedTarget as Node)) this.#obey('pause');
  };

  readonly onKey = (event: KeyboardEvent): void => {
    if (!this.#isOurs(event)) return;
    const target = event.target as HTMLElement;
    const key = keyOf(event);
    const fresh = event.type === 'keydown' && !event.repeat;
    const forControl = target.matches('input') || (key === 'press' && target.matches('button, .scroll'));
    if (this.#playing && !forControl && event.type !== 'keypress') applyKey(this.controls, event, key);
    this.#finger = false;
    // With nothing to pause or close, Escape is the page's: it may close a dialog.
    if (!key || (key === 'escape' && !(fresh && (this.#obey('back') || this.#obey('pause'))))) return;

    event.stopPropagation();
    if (!forControl || (event.repeat && key === 'press')) event.preventDefault();
    if (event.type !== 'keydown') return;
    this.#use('keys');
    if (key === 'press' && !forControl) this.#focus.screen?.press(event.repeat);
    else if (key === 'pause' && fresh) this.#togglePause();
  };

  readonly onPad = (action: PadAction, down: boolean): void => {
    const { controls } = this;
    if (!down) return controls.release(action);
    this.#use('pad');
    const by = action === 'left' || action === 'up' ? -1 : 1;
    const vertical = action === 'up' || action === 'down';
    if (action === 'pause') this.#togglePause();
    else if (action === 'back') void (this.#obey('back') || this.#obey('resume'));
    else if (this.#playing) {
      if (action === 'press') controls.press(action);
      else if (!vertical) controls.hold(action, by);
    } else if (action !== 'press') this.#focus.move(by, vertical);
    else if (this.#focus.control) this.#focus.control.click();
    else this.#focus.screen?.press(false);
  };

  get #playing(): boolean {
    return this.#host.state === 'playing';
  }

  #togglePause(): void {
    this.#obey(this.#playing ? 'pause' : 'resume');
  }

  /** What happens in the host's slotted content is the host's. */
  #isOurs({ target }: Event): boolean {
    return !this.#host.contains(target as Node);
  }

  #use(device: Device): void {
    if (device !== this.device) this.#host.requestUpdate();
    this.device = device;
    this.#finger = device === 'touch';
    // So that a nudged mouse does not take the boat from the keys.
    this.pointer.mouseSteers = false;
    this.controls.goalX = undefined;
  }
}
