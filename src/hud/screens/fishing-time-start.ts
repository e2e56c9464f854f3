import { html, type TemplateResult } from 'lit';
import type { Rules } from '../../engine/rules.js';
import { en } from '../../i18n/languages/en.js';
import type { Device } from '../../input/pointer.js';
import { define } from '../hud-element.js';
import { BOOK, FISH, HOOK, icon, LEFT, PLAY, RIGHT, SLIDERS } from '../icons.js';
import { Screen } from './screen.js';
import { wordmark } from './wordmark.js';

/**
 * The poster: the title, the goal, the controls for this device, and Play.
 * @element fishing-time-start
 */
export class FishingTimeStart extends Screen {
  static override properties = { rules: {}, standing: {}, practice: {}, device: {}, extras: {} };
  declare rules: Rules;
  /** The player's records, in words. */
  declare standing: readonly string[];
  declare practice: boolean;
  declare device: Device;
  /** The buttons that packs have added. */
  declare extras: unknown;

  protected override render(): TemplateResult {
    const { t, standing, device } = this;
    const { winScore: target, duration, roster } = this.rules;
    const title = t.text('title');
    const goal = !roster.length
      ? t.text('noSpecies')
      : this.practice
        ? t.text('practice')
        : t.text('goal', { target, time: t.clock(duration) });
    return html`<h2 class="title" part="title">${title === en.title ? wordmark(title) : title}</h2>
      <slot name="logo"></slot>
      <div class="invitation">
        <p class="note" part="goal">${goal}${standing.map((line) => html`<br /><small>${line}</small>`)}</p>
        <slot name="intro"></slot>
        <div class="modes">${this.button('play', { type: 'start' }, PLAY, true)}${this.extras}</div>
        <div class="row">
          ${this.opener('guide', FISH)}${this.opener('logbook', BOOK)}${this.opener('settings', SLIDERS)}
        </div>
        <div class="note legend" part="controls">
          <p class="row">
            <kbd role="img" aria-label=${t.text('left')}>${icon(LEFT)}</kbd
            ><kbd role="img" aria-label=${t.text('right')}>${icon(RIGHT)}</kbd>
            <span>${t.text('steer')}</span>
            <kbd>${{ touch: icon(HOOK), keys: t.text('space'), pad: 'A' }[device]}</kbd
            ><span>${t.text('castAndReel')}</span>
          </p>
          ${device === 'keys' ? html`<p>${t.text('mouse')}</p>` : ''}
        </div>
      </div>`;
  }
}

define('fishing-time-start', FishingTimeStart);
