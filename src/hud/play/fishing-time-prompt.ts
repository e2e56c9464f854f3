import { css, html, nothing } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { define, HudElement } from '../hud-element.js';

export const promptStyles = css`
  fishing-time-prompt {
    position: absolute;
    inset: auto 0.5em 0.4em;
    display: flex;
    justify-content: center;
  }
  .prompt {
    padding: 0.15em 0.7em 0.3em;
    text-align: center;
    animation: pop 0.3s;
  }
  .prompt.loud {
    background: var(--_accent);
    color: var(--_on-accent);
    font-weight: 900;
  }
  /* Above the touch controls, or between them where there is room. */
  fishing-time-prompt:not(:last-child) {
    bottom: 5em;
  }
  @container (aspect-ratio > 1.2) and (width > 540px) {
    fishing-time-prompt:not(:last-child) {
      inset: auto 11em 0.4em;
    }
  }
  /* Between the clock and the toolbar, where it hides no fish. */
  @container (width >= 640px) {
    .play fishing-time-prompt:has(.loud) {
      inset: 0.5em 9em auto calc(50% + 3.5em);
    }
  }
`;

/**
 * A line of news or advice, at an edge of the picture.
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
