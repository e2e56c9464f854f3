import { css, html, type TemplateResult } from 'lit';
import type { Command } from '../commands.js';
import { define, HudElement } from '../hud-element.js';
import { HOOK, icon, LEFT, RIGHT } from '../icons.js';

export const touchStyles = css`
  .pad {
    position: absolute;
    bottom: 0;
    display: flex;
    align-items: end;
    gap: 0.6em;
    padding: 3.3em 0.9em 0.5em;
  }
  .pad:not([data-steer]) {
    right: 0;
  }
  .pad .sign {
    display: grid;
    place-content: center;
    justify-items: center;
    width: 4.3em;
    height: 4em;
    border-radius: 3em;
    padding: 0;
    color: inherit;
    font: inherit;
    opacity: 0.85;
  }
  .pad .icon {
    font-size: 1.6em;
  }
  .pad .sign.reel {
    width: auto;
    min-width: 7em;
    height: 4.3em;
    padding: 0 0.5em;
    opacity: 1;
  }
  .pad .sign.reel,
  .pad .sign.held {
    background: var(--_accent);
    color: var(--_on-accent);
  }
  .pad .held,
  .pad .reel:active {
    scale: 0.92;
  }
  @container (width < 280px) {
    .pad {
      font-size: 11px;
    }
  }
`;

/**
 * The steering pad and the reel button. They only show where to press; the input layer reads the fingers.
 * @element fishing-time-touch
 */
export class FishingTimeTouch extends HudElement {
  static override properties = { steer: {}, reeling: {} };
  /** Which way the boat is going; undefined if it steers itself. */
  declare steer: number | undefined;
  declare reeling: boolean;

  protected override render(): TemplateResult {
    const { t, steer } = this;
    // Assistive technology clicks with no pointer events before it.
    const onClick =
      (command: Command) =>
      ({ detail }: MouseEvent) =>
        detail === 0 && this.request(command);
    const arrow = (way: number, label: 'left' | 'right', picture: string): TemplateResult =>
      html`<button
        class="sign ${steer === way ? 'held' : ''}"
        tabindex="-1"
        part="touch"
        aria-label=${t.text(label)}
        @click=${onClick({ type: 'nudge', direction: way })}
      >
        ${icon(picture)}
      </button>`;
    return html`${steer === undefined ? '' : html`<div class="pad" data-steer>${arrow(-1, 'left', LEFT)}${arrow(1, 'right', RIGHT)}</div>`}
      <div class="pad">
        <button class="sign reel" part="touch" tabindex="-1" @click=${onClick({ type: 'press' })}>
          ${icon(HOOK)}${t.text(this.reeling ? 'reel' : 'cast')}
        </button>
      </div>`;
  }
}

define('fishing-time-touch', FishingTimeTouch);
