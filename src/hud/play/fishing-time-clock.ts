import { css, html, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { URGENT_SECONDS } from '../../engine/round.js';
import { define, HudElement } from '../hud-element.js';

export const clockStyles = css`
  .clock {
    display: flex;
    align-items: center;
    gap: 0.3em;
    padding: 0.12em 0.45em 0.24em;
    border-width: 0.12em;
    font-size: 1.4em;
    font-weight: 900;
  }
  .clock::before {
    content: '';
    width: 0.75em;
    height: 0.75em;
    border: 0.1em solid;
    border-radius: 50%;
    background: conic-gradient(#0000 calc(1turn * (1 - var(--_level))), var(--_accent) 0);
  }
  .clock.urgent {
    background: #b81d2b;
    color: #fff;
    animation: beat 0.35s;
  }
  @keyframes beat {
    30% {
      scale: 1.2;
    }
  }
  @container (width < 380px) {
    .clock::before {
      display: none;
    }
  }
`;

/**
 * The time left, which turns red and beats in the last seconds.
 * @element fishing-time-clock
 */
export class FishingTimeClock extends HudElement {
  static override properties = { seconds: {}, duration: {} };
  /** Whole seconds; infinite in practice. */
  declare seconds: number;
  declare duration: number;

  protected override render(): unknown {
    const { t, seconds } = this;
    const urgent = seconds <= URGENT_SECONDS;
    const face: TemplateResult = html`<div
      class="sign clock ${urgent ? 'urgent' : ''}"
      part="clock"
      role="timer"
      aria-label=${t.text('time')}
    >
      ${seconds === Infinity ? '∞' : t.clock(seconds)}
    </div>`;
    // A new node each second plays the beat again.
    return keyed(urgent && seconds, face);
  }

  protected override updated(): void {
    this.style.setProperty('--_level', `${Math.min(1, this.seconds / this.duration)}`);
  }
}

define('fishing-time-clock', FishingTimeClock);
