import { LitElement, type PropertyDeclarations, type TemplateResult } from 'lit';
import type { DottedKey, MessageKey } from '../i18n/messages.js';
import type { Translator } from '../i18n/translator.js';
import { button, request } from './button.js';
import type { Command, Panel } from './commands.js';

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
    request(this, command);
  }

  /** A button that opens a panel, and bears its title. */
  protected opener(panel: Panel, picture?: string): TemplateResult {
    return this.button(panel, { type: 'open', panel }, picture);
  }

  protected button(label: MessageKey | DottedKey, command: Command, picture?: string, primary = false): TemplateResult {
    return button(this.t.text(label), command, picture, primary);
  }
}
