import { css, html, nothing } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { define, HudElement } from '../hud-element.js';

export const promptStyles = css`
  fishing-time-prompt {
    position: absolute;
    inset: max(30%, min(8.8em, 40%)) 0.5em auto;
    display: flex;
    justify-content: center;
  }
  .prompt {
    padding: 0.3em 0.8em 0.45em;
    text-align: center;
    animation: pop 0.3s;
  }
  .prompt.loud {
    background: var(--_accent);
    color: var(--_on-accent);
    font-size: 1.2em;
    font-weight: 900;
  }
  @container (aspect-ratio > 1.2) and (width > 540px) {
    fishing-time-prompt {
      inset: auto 11em 0.4em;
    }
  }
`;

/**
 * A line of news or advice over the play.
 * @element fishing-time-prompt
 */
export class FishingTimePrompt extends HudElement {
  static override properties = { text: {}, loud: {} };
  declare text: string;
  declare loud: boolean;

  protected override render(): unknown {
    const { text, loud } = this;
    return text ? keyed(text, html`<p part="prompt" class="sign prompt ${loud ? 'loud' : ''}">${text}</p>`) : nothing;
  }
}

define('fishing-time-prompt', FishingTimePrompt);
