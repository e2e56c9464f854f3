import { html, type TemplateResult } from 'lit';
import { define } from './hud-element.js';
import { AGAIN, FISH, PLAY, SLIDERS } from './icons.js';
import { Screen } from './screen.js';

/** Waits for the player to say when to go on. */
export class FishingTimePause extends Screen {
  static override properties = { score: {}, timeLeft: {} };
  declare score: number;
  /** Infinite in practice. */
  declare timeLeft: number;

  protected override render(): TemplateResult {
    const { t, timeLeft } = this;
    const practice = timeLeft === Infinity;
    return this.card(
      t.text('paused'),
      html`<p>${t.text('score')} ${t.number(this.score)} · ${practice ? t.text('practice') : t.clock(timeLeft)}</p>
        ${this.button('resume', 'resume', PLAY, true)}
        <div class="row">
          ${practice ? this.button('endPractice', 'reset') : this.button('restart', 'start', AGAIN)}${this.button('guide', 'guide', FISH)}${this.button('settings', 'settings', SLIDERS)}
        </div>`,
    );
  }
}

define('fishing-time-pause', FishingTimePause);
