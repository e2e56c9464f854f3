import { css, html, type TemplateResult } from 'lit';
import type { Panel } from '../commands.js';
import { HudElement } from '../hud-element.js';
import { LEFT } from '../icons.js';

export const screenStyles = css`
  .screen {
    position: absolute;
    inset: 0;
    display: flex;
    flex-direction: column;
    align-items: center;
    padding: 0.6em;
    background: #0a3f9680;
    text-align: center;
  }
  .card {
    display: flex;
    flex-direction: column;
    gap: 0.6em;
    min-width: min(15em, 100%);
    max-width: 100%;
    max-height: 100%;
    margin: auto;
    padding: 0.7em 0.9em 1em;
    overflow: auto;
    border-radius: calc(var(--_radius) * 1.4);
    animation: pop 0.3s;
  }
  .card h2 {
    align-self: center;
    padding: 0.12em 1.2em 0.2em;
    background: linear-gradient(#fff3, #fff0) var(--_ribbon, #16629e);
    clip-path: polygon(0 0, 100% 0, calc(100% - 0.5em) 50%, 100% 100%, 0 100%, 0.5em 50%);
    color: #fff;
    font-size: min(1.8em, 8cqw);
    font-weight: 900;
    text-shadow: 0 0.08em var(--_ink);
  }
  .card.panel {
    width: 100%;
    gap: 0.3em;
  }
  .panel h2,
  .panel [data-primary] {
    flex: none;
    align-self: center;
    font-size: 1.2em;
  }
  .panel h3 {
    margin: 0.4em;
  }
  .scroll {
    min-height: 3em;
    overflow: auto;
    scrollbar-width: thin;
  }
  .scroll:focus-visible {
    outline: 3px solid var(--_text);
    outline-offset: -3px;
    box-shadow: none;
  }
  @container (width >= 520px) {
    .card {
      max-width: min(37em, 100% - 11em);
    }
  }
  @container (width < 520px) and (height > 330px) {
    .screen {
      padding-top: 3.4em;
    }
  }
`;

/** A screen that covers the game and has one main button. */
export class Screen extends HudElement {
  /** The main button, once it is ready to be used. */
  get primary(): HTMLElement | null {
    return this.querySelector('[data-primary]');
  }

  /** The game's own button was pressed, or is being held, while no control has focus. */
  press(held: boolean): void {
    if (!held) this.primary?.click();
  }

  protected override firstUpdated(): void {
    this.request({ type: 'focus' });
  }

  /** A card with a way back. */
  protected panel(title: Panel, body: TemplateResult): TemplateResult {
    return this.card(this.t.text(title), html`${body}${this.button('back', { type: 'back' }, LEFT, true)}`, 'panel');
  }

  protected card(title: string, body: TemplateResult, kind = ''): TemplateResult {
    return html`<div class="sign card ${kind}" part="card" dir="auto" role="dialog" aria-label=${title}>
      <h2 part="title">${title}</h2>
      ${body}
    </div>`;
  }
}
