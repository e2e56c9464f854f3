import type { LitElement, ReactiveController } from 'lit';
import { isBeyond, type Focus } from '../focus.js';

/** Whether it has more to show, in the direction of a wheel if there is one. */
function canScroll(element: Element, deltaY = 0): boolean {
  const room = element.scrollHeight - element.clientHeight;
  if (room < 2 || getComputedStyle(element).overflowY !== 'auto') return false;
  return deltaY < 0 ? element.scrollTop > 0 : !deltaY || element.scrollTop < room - 1;
}

/**
 * Dialogs, drawers, carousels and scroll locks listen on the page, and spare the controls and lists that they can
 * see. They cannot see the game's, so the events that those need do not reach them.
 */
export class EventShieldController implements ReactiveController {
  #listening: AbortController | undefined;
  readonly #host: LitElement;
  readonly #focus: Focus;
  readonly #onKey: (event: KeyboardEvent) => void;

  constructor(host: LitElement, focus: Focus, onKey: (event: KeyboardEvent) => void) {
    this.#host = host;
    this.#focus = focus;
    this.#onKey = onKey;
    host.addController(this);
  }

  hostConnected(): void {
    const { signal } = (this.#listening = new AbortController());
    const { renderRoot, ownerDocument } = this.#host;
    for (const type of ['pointerdown', 'mousedown', 'touchstart', 'touchmove', 'wheel']) {
      renderRoot.addEventListener(type, this.#onPointer, { signal, passive: true });
    }
    renderRoot.addEventListener('keydown', this.#onTab as EventListener, { signal });
    // Dialogs take Escape on its way down to the game, at the document.
    ownerDocument.defaultView?.addEventListener('keydown', this.#onPageKey, { signal, capture: true });
  }

  hostDisconnected(): void {
    this.#listening?.abort();
  }

  readonly #onPointer = (event: Event): void => {
    const path = event.composedPath();
    const inside = path.slice(0, path.indexOf(this.#focus.stage.value!)).filter((node) => node instanceof Element);
    const { deltaY } = event as Partial<WheelEvent>;
    const isControl = (element: Element): boolean => event.type !== 'wheel' && element.matches('button, label');
    if (inside.some((element) => canScroll(element, deltaY) || (isControl(element) && !this.#host.contains(element)))) {
      event.stopPropagation();
    }
  };

  /** To a focus trap the game is one stop, so it hears only the Tab that leaves the game. */
  readonly #onTab = (event: KeyboardEvent): void => {
    if (event.key === 'Tab' && this.#ownFocus && this.#focus.hasStopBeyond(event.shiftKey)) event.stopPropagation();
  };

  readonly #onPageKey = (event: KeyboardEvent): void => {
    if (event.key === 'Escape' && this.#ownFocus) this.#onKey(event);
    if (event.key === 'Tab') this.#joinTrap(event.target as Element, event.shiftKey);
  };

  /**
   * A focus trap turns Tab round at the last control that it can see, which passes over a game at either end of its
   * dialog, or enters it at its main button. Only from a button or link, as an editor may keep Tab for itself.
   */
  #joinTrap(from: Element, backwards: boolean): void {
    const host = this.#host;
    const dialog = host.closest('dialog, [role$=dialog]');
    if (!dialog?.contains(from) || host.contains(from) || host.tabIndex < 0 || !from.matches('a, button')) return;
    setTimeout(() => {
      const to = host.ownerDocument.activeElement!;
      const turned = dialog.contains(to) && !isBeyond(from, to, backwards);
      if (turned && (isBeyond(from, host, backwards) || !isBeyond(to, host, backwards))) this.#focus.enter(backwards);
    });
  }

  /** Whether the focus is on something of the game's own, and not in a slot. */
  get #ownFocus(): boolean {
    return !!this.#host.shadowRoot!.activeElement;
  }
}
