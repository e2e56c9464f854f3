import { html, LitElement, nothing, type PropertyDeclarations, type TemplateResult } from 'lit';
import type { DottedKey, MessageKey } from '../i18n/messages.js';
import type { Translator } from '../i18n/translator.js';
import type { Command, Panel } from './commands.js';
import { icon } from './icons.js';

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

  /** A button that opens a panel, and bears its title. */
  protected opener(panel: Panel, picture?: string): TemplateResult {
    return this.button(panel, { type: 'open', panel }, picture);
  }

  /** Every control has a `tabindex`, because Safari's Tab otherwise skips it. */
  protected button(label: MessageKey | DottedKey, command: Command, picture?: string, primary = false): TemplateResult {
    const name = command.type === 'open' ? command.panel : command.type;
    return html`<button
      class="button"
      tabindex="0"
      part="button ${name}"
      data-command=${name}
      ?data-primary=${primary}
      @click=${() => this.request(command)}
    >
      ${picture ? icon(picture) : nothing}${this.t.text(label)}
    </button>`;
  }
}
