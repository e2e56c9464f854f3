import { html, nothing, type TemplateResult } from 'lit';
import type { Command } from './commands.js';
import { icon } from './icons.js';

export function request(from: EventTarget, command: Command): void {
  from.dispatchEvent(new CustomEvent('fishing-request', { detail: command, bubbles: true }));
}

/** Every control has a `tabindex`, because Safari's Tab otherwise skips it. */
export function button(label: unknown, command: Command, picture?: string, primary = false): TemplateResult {
  const name = command.type === 'open' ? command.panel : command.type;
  return html`<button
    class="button"
    tabindex="0"
    part="button ${name}"
    data-command=${name}
    ?data-primary=${primary}
    @click=${({ currentTarget }: Event) => request(currentTarget!, command)}
  >
    ${picture ? icon(picture) : nothing}${label}
  </button>`;
}
