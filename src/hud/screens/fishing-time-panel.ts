import { html, type TemplateResult } from 'lit';
import type { Panel } from '../commands.js';
import { define } from '../hud-element.js';
import { Screen } from './screen.js';

/**
 * A pack's screen: its content on a card, with a title and a way back.
 * @element fishing-time-panel
 */
export class FishingTimePanel extends Screen {
  static override properties = { name: {}, content: {} };
  declare name: Panel;
  declare content: unknown;

  protected override render(): TemplateResult {
    return this.panel(this.name, html`<div class="scroll">${this.content}</div>`);
  }
}

define('fishing-time-panel', FishingTimePanel);
