import { html, LitElement, nothing, type PropertyDeclarations, type TemplateResult } from 'lit';
import type { MessageKey } from '../i18n/messages.js';
import type { Translator } from '../i18n/translator.js';
import { icon } from './icons.js';

/** A screen that opens over the start or pause screen. */
export type Panel = 'guide' | 'logbook' | 'settings';

/** What a control can ask the game to do. */
export type Command = 'start' | 'pause' | 'resume' | 'reset' | 'mute' | 'fullscreen' | Panel | 'back' | 'focus';

/** Registers a tag, unless another copy of the script on the page already has. */
export function define(tag: string, element: CustomElementConstructor): void {
  if (!customElements.get(tag)) customElements.define(tag, element);
}

/**
 * A piece of the HUD: properties in, `fishing-request` events out. It renders into the game's shadow root rather than one
 * of its own, so that the host's slots and parts reach it without being forwarded.
 */
export class HudElement extends LitElement {
  static override properties: PropertyDeclarations = { t: {} };
  declare t: Translator;

  protected override createRenderRoot(): HTMLElement {
    return this;
  }

  protected request(command: Command): void {
    this.dispatchEvent(new CustomEvent('fishing-request', { detail: command, bubbles: true }));
  }

  protected button(label: MessageKey, command: Command, picture?: string, primary = false): TemplateResult {
    return html`<button
      class="button"
      part="button ${command}"
      data-command=${command}
      ?data-primary=${primary}
      @click=${() => this.request(command)}
    >
      ${picture ? icon(picture) : nothing}${this.t.text(label)}
    </button>`;
  }
}
