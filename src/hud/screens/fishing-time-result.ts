import { html, nothing, type TemplateResult } from 'lit';
import type { Command } from '../commands.js';
import { define } from '../hud-element.js';
import { AGAIN } from '../icons.js';
import { GuardedScreen } from './guarded-screen.js';
import { share } from './share.js';

const CONTROL = 'a[href], :is(button, input, select, textarea):enabled';

/** How a round went, or a run of any mode. */
export interface Report {
  readonly result: 'win' | 'lose';
  readonly title: string;
  readonly body: unknown;
  /** The host's slots to show under it: the last one that has any content. */
  readonly slots?: readonly string[];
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

  /** A form or link for claiming a prize outranks Play again. */
  override get primary(): HTMLElement | null {
    return (this.armed && this.#claim) || super.primary;
  }

  get #claim(): HTMLElement | undefined {
    const content =
      this.querySelector<HTMLSlotElement>('.win > [name^=win]')?.assignedElements({ flatten: true }) ?? [];
    const controls = content.flatMap((each) => [each, ...each.querySelectorAll('*')]) as HTMLElement[];
    return controls.find((each) => each.matches(CONTROL) && each.offsetWidth);
  }

  protected override render(): TemplateResult {
    const { t, link, shared } = this;
    const { result, title, body, slots = [], summary } = this.report;
    const onShare = async (): Promise<void> => {
      const text = [...summary, link].filter(Boolean).join('\n');
      this.shared = await share(text).catch(() => text);
    };
    return this.card(
      title,
      html`<slot name="logo"></slot>${body}${slots.reduce<unknown>(
          (lower, name) =>
            html`<slot name=${name} ?inert=${!this.armed} @slotchange=${() => this.requestUpdate()}>${lower}</slot>`,
          nothing,
        )}
        <div class="row actions" ?inert=${!this.armed}>
          ${this.button('playAgain', this.again, AGAIN, !this.#claim)}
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
