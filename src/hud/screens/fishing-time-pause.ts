import { html, nothing, type TemplateResult } from 'lit';
import type { Command } from '../commands.js';
import { define } from '../hud-element.js';
import { AGAIN, FISH, PLAY, SLIDERS } from '../icons.js';
import { Screen } from './screen.js';

/**
 * Waits for the player to say when to go on.
 * @element fishing-time-pause
 */
export class FishingTimePause extends Screen {
  static override properties = { score: {}, timeLeft: {}, turned: {}, again: {} };
  declare again: Command;
  declare score: number;
  /** Infinite in practice. */
  declare timeLeft: number;
  declare turned: boolean;

  protected override render(): TemplateResult {
    const { t, timeLeft } = this;
    const practice = timeLeft === Infinity;
    return this.card(
      t.text('paused'),
      html`<p>${t.text('score')} ${t.number(this.score)} · ${practice ? t.text('practice') : t.clock(timeLeft)}</p>
        ${this.turned ? html`<p role="alert">${t.text('turnBack')}</p>` : nothing}
        ${this.button('resume', { type: 'resume' }, PLAY, true)}
        <div class="row">
          ${practice ? this.button('endPractice', { type: 'reset', endsPractice: true }) : this.button('restart', this.again, AGAIN)}${this.opener('guide', FISH)}${this.opener('settings', SLIDERS)}${practice ? nothing : this.button('menu', { type: 'reset' })}
        </div>`,
    );
  }
}

define('fishing-time-pause', FishingTimePause);
