import type { LitElement } from 'lit';
import type { BoatState } from '../engine/boat.js';
import type { Round } from '../engine/round.js';
import type { Command } from '../hud/commands.js';
import type { Controls } from '../input/controls.js';
import type { PadAction } from '../input/gamepad.js';
import { applyKey, keyOf } from '../input/keyboard.js';
import { fingerIsMainPointer, Pointer, type Device } from '../input/pointer.js';
import type { VisibilityController } from './controllers/visibility-controller.js';
import type { Focus } from './focus.js';
import type { Session, SessionListener } from './session/session.js';

/** How far a screen reader's click on a steering button moves the boat. */
const CLICK_STRIDE = 70;

/** Turns the keys, pointers and pad buttons that reach the game into input and commands, and keeps them from the page. */
export class InputRouter implements SessionListener {
  /** Whose controls to show: at first by the device, then by what the player last used. */
  device: Device = fingerIsMainPointer() ? 'touch' : 'keys';
  /** For the view to attach. */
  readonly handlers = {
    onRequest: ({ detail }: CustomEvent<Command>): void => void this.#ask(detail),
    onPointerDown: this.#onPointerDown.bind(this),
    onPlayPointer: this.#onPlayPointer.bind(this),
    onClick: this.#onClick.bind(this),
    onMenu: this.#onMenu.bind(this),
    onFocusOut: this.#onFocusOut.bind(this),
    onKey: this.#onKey.bind(this),
  };
  /** Whether the very last input was a finger or a pen. */
  #finger = false;
  #boatState: BoatState | undefined;
  readonly #controls: Controls;
  readonly #pointer: Pointer;
  readonly #host: LitElement;
  readonly #session: Session;
  readonly #focus: Focus;
  readonly #visibility: VisibilityController;

  constructor(
    host: LitElement,
    session: Session,
    focus: Focus,
    visibility: VisibilityController,
    toFieldX: (share: number) => number,
  ) {
    this.#host = host;
    this.#session = session;
    this.#focus = focus;
    this.#visibility = visibility;
    this.#controls = session.player.controls;
    this.#pointer = new Pointer(this.#controls, toFieldX);
    session.addListener(this);
  }

  /** The touch pad lights up with the way that the boat is going. */
  stepped({ boat: { state } }: Round): void {
    if (state !== this.#boatState && this.device === 'touch') this.#host.requestUpdate();
    this.#boatState = state;
  }

  commanded(command: Command): void {
    const tipX = this.#session.round?.boat.tipX ?? 0;
    if (command.type === 'press') this.#controls.press();
    else if (command.type === 'nudge') this.#controls.goalX = tipX + command.direction * CLICK_STRIDE;
  }

  #onPointerDown({ pointerType }: PointerEvent): void {
    if (pointerType === 'mouse') this.#finger = false;
    else this.#use('touch');
  }

  #onPlayPointer(event: PointerEvent): void {
    if (event.type === 'pointerdown') {
      event.stopPropagation();
      this.#focus.take();
      this.#onPointerDown(event);
    }
    this.#pointer.onEvent(event);
  }

  /** A link, label or summary round the game must not act on a click that is meant for the game. */
  #onClick(event: MouseEvent): void {
    if (this.#isOurs(event) && !(event.target as Element).closest('label')) event.preventDefault();
  }

  /** A long press is part of play. Any other menu opens, and may swallow the release of a key. */
  #onMenu(event: MouseEvent): void {
    if (this.#finger && this.#playing) event.preventDefault();
    else this.#askAny('pause');
  }

  #onFocusOut({ relatedTarget }: FocusEvent): void {
    if (this.#playing && !this.#focus.stage.value?.contains(relatedTarget as Node)) this.#askAny('pause');
  }

  #onKey(event: KeyboardEvent): void {
    // The event's target is the game as a whole while the event is still outside it.
    const target =
      event.eventPhase === Event.CAPTURING_PHASE ? this.#host.shadowRoot!.activeElement! : (event.target as Element);
    if (this.#host.contains(target)) return;
    const key = keyOf(event);
    const fresh = event.type === 'keydown' && !event.repeat;
    const forControl = target.matches('input') || (key === 'press' && target !== this.#focus.stage.value);
    if (this.#playing && !forControl && event.type !== 'keypress') applyKey(this.#controls, event, key);
    this.#finger = false;
    if (!key || (key === 'stray' && !this.#playing)) return;
    // The page has been scrolled away from the game. Off its button, Space scrolls on and starts nothing.
    if (!this.#playing && !this.#visibility.inView) return this.#focus.take();
    // With nothing to pause or close, Escape is the page's: it may close a dialog.
    if (key === 'escape' && !(fresh && this.#askAny('back', 'pause'))) return;

    event.stopPropagation();
    if (!forControl || (event.repeat && key === 'press')) event.preventDefault();
    if (event.type !== 'keydown') return;
    this.#use('keys');
    if (key === 'press' && !forControl && !this.#playing) this.#focus.screen.value?.press(event.repeat);
    else if (key === 'pause' && fresh) this.#askAny('pause', 'resume');
  }

  onPad(action: PadAction, down: boolean): void {
    const controls = this.#controls;
    if (!down) return controls.release(action);
    this.#use('pad');
    const by = action === 'left' || action === 'up' ? -1 : 1;
    const vertical = action === 'up' || action === 'down';
    if (action === 'pause') this.#askAny('pause', 'resume');
    else if (action === 'back') this.#askAny('back', 'resume');
    else if (this.#playing) {
      if (action === 'press') controls.press(action);
      else if (!vertical) controls.hold(action, by);
    } else if (action !== 'press') this.#focus.move(by, vertical);
    else if (this.#focus.control) this.#focus.control.click();
    else this.#focus.screen.value?.press(false);
  }

  get #playing(): boolean {
    return this.#session.state === 'playing';
  }

  /** Gives a command of the player's own, and returns whether it applied. */
  #ask(command: Command): boolean {
    // The page cannot be scrolled by a finger on a round, so all of it has to be in view first.
    if (command.type === 'start' || command.type === 'resume')
      this.#host.scrollIntoView({ block: 'nearest', inline: 'nearest', behavior: 'instant' });
    return this.#session.dispatch(command);
  }

  /** Gives the first of these commands that applies, and returns whether one did. */
  #askAny(...types: readonly ('pause' | 'resume' | 'back')[]): boolean {
    return types.some((type) => (type !== 'resume' || this.#session.state === 'paused') && this.#ask({ type }));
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
    this.#pointer.mouseSteers = false;
    this.#controls.goalX = undefined;
  }
}
