import { html, nothing, type TemplateResult } from 'lit';
import type { Command } from '../commands.js';
import { define } from '../hud-element.js';
import { AGAIN } from '../icons.js';
import { GuardedScreen } from './guarded-screen.js';
import { share } from './share.js';

/** How a round went, or a run of any mode. */
export interface Report {
  readonly result: 'win' | 'lose';
  readonly title: string;
  readonly body: unknown;
  /** The host's slot to show under it, if any. */
  readonly slot?: string;
  /** The lines to share, before the link. */
  readonly summary: readonly string[];
}

/**
 * A report, with Play again and Share.
 * @element fishing-time-result
 */
export class FishingTimeResult extends GuardedScreen {
  static override properties = { report: {}, again: {}, link: {}, shared: {} };
  declare report: Report;
  declare again: Command;
  /** The link to share; undefined for no Share button. */
  declare link: string | undefined;
  /** True once copied, or the text itself if the player must copy it by hand. */
  declare shared: boolean | string;

  protected override render(): TemplateResult {
    const { t, link, shared } = this;
    const { result, title, body, slot, summary } = this.report;
    const onShare = async (): Promise<void> => {
      const text = [...summary, link].filter(Boolean).join('\n');
      this.shared = await share(text).catch(() => text);
    };
    return this.card(
      title,
      html`${body}${slot ? html`<slot name=${slot} ?inert=${!this.armed}></slot>` : nothing}
        <div class="row actions" ?inert=${!this.armed}>
          ${this.button('playAgain', this.again, AGAIN, true)}
          <div class="row">
            ${link === undefined ? nothing : html`<button class="button" tabindex="0" part="button share" aria-live="polite" @click=${onShare}>${t.text(shared === true ? 'copied' : 'share')}</button>`}
            ${this.button('menu', { type: 'reset' })}
          </div>
        </div>
        ${typeof shared === 'string' ? html`<p class="summary" role="alert">${shared}</p>` : nothing}`,
      result,
    );
  }
}

define('fishing-time-result', FishingTimeResult);
