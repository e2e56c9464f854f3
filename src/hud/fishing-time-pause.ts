import { html, type TemplateResult } from 'lit';
import { define } from './hud-element.js';
import { AGAIN, FISH, PLAY } from './icons.js';
import { Screen } from './screen.js';

/** Waits for the player to say when to go on. */
export class FishingTimePause extends Screen {
  protected override render(): TemplateResult {
    return this.card(
      this.t.text('paused'),
      html`${this.button('resume', 'resume', PLAY, true)}
        <div class="row">${this.button('restart', 'start', AGAIN)}${this.button('guide', 'guide', FISH)}</div>`,
    );
  }
}

define('fishing-time-pause', FishingTimePause);
