import { css, html, nothing, type TemplateResult } from 'lit';
import { ifDefined } from 'lit/directives/if-defined.js';
import { define, HudElement } from './hud-element.js';
import { EXPAND, icon, MUTED, PAUSE, SHRINK, SOUND } from './icons.js';

export const toolbarStyles = css`
  fishing-time-toolbar {
    position: absolute;
    inset: 0.5em 0.5em auto auto;
    z-index: 1;
    display: flex;
    gap: 0.3em;
  }
  fishing-time-toolbar .button {
    width: 2.5em;
    padding: 0 0 0.12em;
    border-radius: calc(var(--_radius) * 1.25);
  }
  /* Pause is pressed in a hurry, so it takes presses from a little way outside itself. */
  .play ~ fishing-time-toolbar .button:last-child::after {
    content: '';
    position: absolute;
    inset: -0.5em -0.5em auto auto;
    width: 3.3em;
    height: 3.3em;
  }
  @container (height <= 260px) and (width < 440px) {
    .play ~ fishing-time-toolbar [part~='fullscreen'][aria-pressed='false'] {
      display: none;
    }
  }
  @container (width < 350px) and (height > 260px) {
    .play ~ fishing-time-toolbar {
      flex-direction: column-reverse;
    }
  }
`;

/**
 * Full screen, mute and pause.
 * @element fishing-time-toolbar
 */
export class FishingTimeToolbar extends HudElement {
  static override properties = { playing: {}, muted: {}, fullscreen: {} };
  declare playing: boolean;
  declare muted: boolean;
  /** Undefined where the browser does not offer it. */
  declare fullscreen: boolean | undefined;

  protected override render(): TemplateResult {
    const { playing, muted, fullscreen } = this;
    return html`${fullscreen === undefined ? nothing : this.#tool('fullscreen', fullscreen ? SHRINK : EXPAND, fullscreen)}
    ${this.#tool('mute', muted ? MUTED : SOUND, muted)} ${playing ? this.#tool('pause', PAUSE) : nothing}`;
  }

  #tool(command: 'pause' | 'mute' | 'fullscreen', picture: string, pressed?: boolean): TemplateResult {
    const label = this.t.text(command);
    const click = ({ detail }: MouseEvent): void => {
      this.request({ type: command });
      // After a real click, Space must go back to reeling rather than press this button again.
      if (detail) this.request({ type: 'focus' });
    };
    // A tap makes no click while another finger is on the screen, as one often is in play.
    const touchEnd = (event: TouchEvent): void => {
      if (!this.playing || !event.cancelable) return;
      event.preventDefault();
      this.request({ type: command });
    };
    return html`<button
      class="button"
      tabindex="0"
      part="button ${command}"
      title=${label}
      aria-label=${label}
      aria-pressed=${ifDefined(pressed)}
      @click=${click}
      @touchend=${touchEnd}
    >
      ${icon(picture)}
    </button>`;
  }
}

define('fishing-time-toolbar', FishingTimeToolbar);
