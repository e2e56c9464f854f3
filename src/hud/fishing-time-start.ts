import { css, html, type TemplateResult } from 'lit';
import type { Rules } from '../engine/rules.js';
import { MESSAGES } from '../i18n/messages.js';
import { define } from './hud-element.js';
import { BOOK, FISH, HOOK, icon, LEFT, PLAY, RIGHT, SLIDERS } from './icons.js';
import { Screen } from './screen.js';
import { wordmark } from './wordmark.js';

export type Device = 'keys' | 'touch' | 'pad';

export const startStyles = css`
  fishing-time-start.screen {
    padding: 0;
    overflow: auto;
    background: none;
  }
  .title {
    flex: none;
    width: min(50cqw, 95cqh);
    margin: 3cqh 0 0 15cqw;
    color: var(--_accent);
    font-size: 2.6em;
    font-weight: 900;
    line-height: 1;
    paint-order: stroke;
    -webkit-text-stroke: 0.2em var(--_ink);
  }
  .invitation {
    display: grid;
    justify-items: center;
    gap: 0.7em;
    margin: auto;
    padding: 0.6em 0.6em 3cqh;
  }
  .invitation [data-primary] {
    font-size: 1.9em;
  }
  [name='logo']::slotted(*) {
    position: absolute;
    inset: 0.6em auto auto 0.6em;
    max-width: 22cqw;
    max-height: 9cqh;
    object-fit: contain;
  }
  [name='intro']::slotted(*) {
    max-width: min(26em, 100%);
    padding: 0.4em 0.8em;
    border-radius: var(--_radius);
    background: var(--_panel);
  }
  .invitation .row .button {
    font-size: max(0.85em, 12px);
  }
  .note {
    padding: 0.45em 0.9em;
    border-radius: var(--_radius);
    background: #10214fe6;
    color: #fff;
  }
  .legend {
    display: grid;
    gap: 0.35em;
    font-size: max(0.8em, 12px);
  }
  .legend .row {
    gap: 0.3em;
  }
  kbd {
    display: flex;
    padding: 0.15em 0.35em;
    border-radius: 0.35em;
    background: #fff6df;
    box-shadow: 0 0.15em #b9a06b;
    color: var(--_ink);
    font: inherit;
  }
  .legend span:not(:last-child) {
    margin-right: 0.6em;
  }
  @container (aspect-ratio < 1) {
    .title {
      width: 88cqw;
      margin: 3cqh 0 0;
    }
    fishing-time-start ~ fishing-time-toolbar {
      inset: auto 0.5em 0.5em auto;
    }
    .invitation {
      padding-bottom: 3.3em;
    }
    /* Leaves the boat in sight, if there is room. */
    fishing-time-start::before {
      content: '';
      flex: 0 1 24cqh;
    }
    .title {
      order: -1;
    }
    [name='logo']::slotted(*) {
      inset: auto auto 0.6em 0.6em;
      max-width: 55cqw;
      max-height: 2.5em;
    }
  }
  @container (width < 440px) {
    .invitation .row .button .icon {
      display: none;
    }
  }
  @container (height < 290px) {
    .invitation {
      gap: 0.35em;
      padding: 0.2em;
      font-size: 12px;
    }
    .invitation [data-primary] {
      font-size: 1.4em;
    }
  }
`;

/** The poster: the title, the goal, the controls for this device, and Play. */
export class FishingTimeStart extends Screen {
  static override properties = { rules: {}, standing: {}, practice: {}, device: {} };
  declare rules: Rules;
  /** The player's records, in words. */
  declare standing: string;
  declare practice: boolean;
  declare device: Device;

  /** The first words on a page cost a font and `Intl`, which with the script itself would make a long task. */
  protected override async scheduleUpdate(): Promise<void> {
    if (!this.hasUpdated) await new Promise((resolve) => setTimeout(resolve));
    await super.scheduleUpdate();
  }

  protected override render(): TemplateResult {
    const { t, standing, device } = this;
    const { winScore: target, duration, roster } = this.rules;
    const title = t.text('title');
    const goal = !roster.length
      ? t.text('noSpecies')
      : this.practice
        ? t.text('practice')
        : t.text('goal', { target, time: t.clock(duration) });
    return html`<h2 class="title" part="title">${title === MESSAGES.title[0] ? wordmark(title) : title}</h2>
      <slot name="logo"></slot>
      <div class="invitation">
        <p class="note" part="goal">${goal}${standing ? html`<br /><small>${standing}</small>` : ''}</p>
        <slot name="intro"></slot>${this.button('play', 'start', PLAY, true)}
        <div class="row">
          ${this.button('guide', 'guide', FISH)}${this.button('logbook', 'logbook', BOOK)}${this.button('settings', 'settings', SLIDERS)}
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
