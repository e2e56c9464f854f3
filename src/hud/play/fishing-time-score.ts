import { css, html, type TemplateResult } from 'lit';
import { clamp } from '../../engine/maths.js';
import { define, HudElement } from '../hud-element.js';
import { icon, STAR } from '../icons.js';

export const scoreStyles = css`
  .score {
    display: grid;
    grid-template-columns: auto auto;
    align-items: baseline;
    justify-content: space-between;
    gap: 0.1em 0.5em;
    width: fit-content;
    min-width: min(10.5em, 100%);
    max-width: 100%;
    overflow: hidden;
    padding: 0.2em 0.6em 0.55em;
    white-space: nowrap;
  }
  .score b {
    font-size: 1.55em;
    font-weight: 900;
  }
  .score small {
    font-size: max(0.75em, 11px);
  }
  .score .row {
    grid-column: 1 / -1;
    flex-wrap: nowrap;
    gap: 0.15em;
  }
  .score .meter {
    flex: 1;
    min-width: 1em;
  }
  .score i {
    translate: calc((var(--_level) - 1) * 100%);
    transition: translate 0.4s;
  }
  .score .icon {
    width: 0.95em;
    height: 0.95em;
  }
  .score .won .icon {
    fill: var(--_accent);
    animation: pop 0.5s;
  }
  .score span {
    display: flex;
  }
  .score.reached {
    --_fill: #3ddc84;
  }
  @container (width < 440px) {
    .score {
      grid-template-columns: minmax(0, 1fr);
      gap: 0;
      padding-top: 0.3em;
    }
    .score b {
      line-height: 1;
    }
    /* Leaves the sky to the boat. */
    .score > small {
      display: none;
    }
  }
  @container (width < 280px) {
    .score .row small {
      display: none;
    }
  }
`;

/**
 * The score, a note such as the best score, and the progress to the next star.
 * @element fishing-time-score
 */
export class FishingTimeScore extends HudElement {
  static override properties = { score: {}, note: {}, goals: {} };
  declare score: number;
  declare note: string;
  declare goals: readonly number[];

  /** The scores between which the bar fills, and how many stars have been won. */
  get #stretch(): { readonly from: number; readonly target: number; readonly stars: number } {
    const { goals, score } = this;
    const stars = goals.filter((goal) => score >= goal).length;
    const next = Math.min(stars, goals.length - 1);
    return { from: goals[next - 1] ?? 0, target: goals[next]!, stars };
  }

  protected override render(): TemplateResult {
    const { t, score, note, goals } = this;
    const { from, target, stars } = this.#stretch;
    return html`<div
      class="sign score ${stars ? 'reached' : ''}"
      part="score"
      role="group"
      aria-label=${t.text('score')}
    >
      <b class=${score < 0 ? 'loss' : ''}>${t.number(score)}</b>
      <small>${note}</small>
      <div class="row">
        <div
          class="meter"
          part="progress"
          role="progressbar"
          aria-label=${t.text('target', { target })}
          aria-valuemin=${from}
          aria-valuemax=${target}
          aria-valuenow=${clamp(score, from, target)}
        >
          <i></i>
        </div>
        ${goals.slice(0, stars + 1).map((_, i) => html`<span class=${i < stars ? 'won' : ''}>${icon(STAR)}</span>`)}<small
          aria-hidden="true"
          >${t.number(target)}</small
        >
      </div>
    </div>`;
  }

  protected override updated(): void {
    const { from, target } = this.#stretch;
    this.style.setProperty('--_level', `${clamp((this.score - from) / (target - from), 0, 1)}`);
  }
}

define('fishing-time-score', FishingTimeScore);
