import { html, nothing, type TemplateResult } from 'lit';
import type { Species } from '../../content/species.js';
import type { Outcome } from '../../engine/events.js';
import type { Rules } from '../../engine/rules.js';
import { starScores } from '../../engine/stars.js';
import { gallery, type Caption, type Portrait } from './gallery.js';
import { GuardedScreen } from './guarded-screen.js';
import { define } from '../hud-element.js';
import { AGAIN, icon, STAR } from '../icons.js';
import { share, summarise } from './share.js';

/**
 * How the round went, and Play again.
 * @element fishing-time-result
 */
export class FishingTimeResult extends GuardedScreen {
  static override properties = { outcome: {}, rules: {}, newBest: {}, daily: {}, portrait: {}, link: {}, shared: {} };
  declare outcome: Outcome;
  declare rules: Rules;
  declare newBest: boolean;
  /** How the player stands in the daily sea, if this was it. */
  declare daily: readonly string[];
  declare portrait: Portrait;
  /** The link to share; undefined for no Share button. */
  declare link: string | undefined;
  /** True once copied, or the text itself if the player must copy it by hand. */
  declare shared: boolean | string;

  protected override render(): TemplateResult {
    const { t, outcome, rules, newBest, link, shared } = this;
    const { result, score, stars, winScore, best, catches } = outcome;
    const haul = rules.roster.filter(({ id }) => Object.hasOwn(catches, id));
    const goals = starScores(rules);
    const caption = ({ id, points }: Species): Caption => ({ count: catches[id], points: points * catches[id]! });
    // Escapes are all that changes the score besides catches.
    const lost = haul.reduce((rest, species) => rest - caption(species).points!, score);
    // The best score is the highest point of a round, and the score may have fallen since.
    const record = newBest && score === best;
    const notes = [
      !stars && t.text('missedBy', { points: winScore - score }),
      stars && goals[stars] && !rules.endOnWin && t.text('nextStar', { points: goals[stars] }),
      !record && t.text(newBest ? 'newPeak' : 'best', { best }),
      ...this.daily,
    ].filter(Boolean);
    const onShare = async (): Promise<void> => {
      const text = summarise(t, outcome, haul, link!);
      this.shared = await share(text).catch(() => text);
    };
    const star = (_: unknown, i: number): TemplateResult =>
      html`<span class=${i < stars ? 'won' : ''}>${icon(STAR)}</span>`;
    return this.card(
      t.text(result),
      html`<div class="row">
          ${stars ? html`<p class="row stars" part="stars" role="img" aria-label=${t.text('stars', { stars })}>${goals.map(star)}</p>` : nothing}
          <p class="total ${score < 0 ? 'loss' : ''}">${t.number(score)}</p>
          ${record ? html`<p class="sign badge">${t.text('newBest')}</p>` : nothing}
        </div>
        ${notes.length ? html`<div class="row notes">${notes.map((note) => html`<p>${note}</p>`)}</div>` : nothing}
        ${
          haul.length
            ? html`<div class="scroll" tabindex="0" role="group" aria-label=${t.text('haul')}>
                ${gallery(t, haul, this.portrait, caption)}
              </div>`
            : html`<p>${t.text('nothingCaught')}</p>`
        }
        ${lost ? html`<p class="loss escapes">${t.text('escapes')} ${t.points(lost)}</p>` : nothing}
        <slot name=${result} ?inert=${!this.armed}></slot>
        <div class="row actions" ?inert=${!this.armed}>
          ${this.button('playAgain', { type: 'start' }, AGAIN, true)}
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
