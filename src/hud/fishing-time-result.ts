import { css, html, nothing, type TemplateResult } from 'lit';
import type { Outcome } from '../engine/events.js';
import type { Species } from '../species/species.js';
import { gallery, type Portrait } from './gallery.js';
import { define } from './hud-element.js';
import { AGAIN } from './icons.js';
import { Screen } from './screen.js';

/** The buttons wake after this long, and only once the last taps of the round have stopped for a moment. */
const GUARD_MS = 1100;
const QUIET_MS = 450;

export const resultStyles = css`
  .card.win {
    --_ribbon: #0b7a4b;
  }
  .card.lose {
    --_ribbon: #a8283a;
  }
  fishing-time-result:has(.win) {
    background: none;
  }
  fishing-time-result:has(.win)::after {
    content: '';
    position: absolute;
    inset: 0;
    background: repeating-conic-gradient(at 50% 62%, #ffe98aaa 0 10deg, #fff0 0 20deg);
    mask: linear-gradient(#0000 22%, #000 45%);
  }
  /* Leaves the fisher in sight, if there is room. */
  fishing-time-result::before {
    content: '';
    flex: 0 1 24cqh;
  }
  fishing-time-result .card {
    z-index: 1;
    flex: none;
  }
  .total {
    font-size: 2.6em;
    font-weight: 900;
    line-height: 1;
  }
  .badge {
    padding: 0.2em 0.6em 0.35em;
    background: var(--_accent);
    color: var(--_on-accent);
    rotate: -5deg;
    animation: pop 0.4s 0.4s backwards;
  }
  fishing-time-result .gallery li {
    flex-direction: row;
    min-width: 0;
    padding: 0.1em 0.4em 0.1em 0;
  }
  fishing-time-result .gallery canvas {
    width: 3.3em;
    height: 2.2em;
  }
  fishing-time-result .gallery small {
    position: absolute;
    clip-path: inset(50%);
  }
  .actions {
    gap: 0.8em;
    transition: opacity 0.3s;
  }
  .actions[inert] {
    opacity: 0.35;
  }
`;

/** How the round went, and Play again. */
export class FishingTimeResult extends Screen {
  static override properties = { outcome: {}, newBest: {}, roster: {}, portrait: {}, armed: { state: true } };
  declare outcome: Outcome;
  declare newBest: boolean;
  declare roster: readonly Species[];
  declare portrait: Portrait;
  declare armed: boolean;
  #armAt = 0;
  #timer = 0;

  constructor() {
    super();
    this.addEventListener('pointerdown', () => this.#wait(QUIET_MS));
  }

  override get primary(): HTMLElement | null {
    return this.armed ? super.primary : null;
  }

  override connectedCallback(): void {
    super.connectedCallback();
    this.#wait(GUARD_MS);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    clearTimeout(this.#timer);
  }

  override press(held: boolean): void {
    this.#wait(QUIET_MS);
    super.press(held);
  }

  protected override render(): TemplateResult {
    const { t, newBest } = this;
    const { result, score, winScore, best, catches } = this.outcome;
    const haul = this.roster.filter(({ id }) => Object.hasOwn(catches, id));
    // The best score is the highest point of a round, and the score may have fallen since.
    const record = newBest && score === best;
    const notes = [
      result === 'lose' && t.text('missedBy', { points: winScore - score }),
      !record && t.text(newBest ? 'newPeak' : 'best', { best }),
    ].filter(Boolean);
    return this.card(
      t.text(result),
      html`<div class="row">
          <p class="total ${score < 0 ? 'loss' : ''}">${t.number(score)}</p>
          ${record ? html`<p class="sign badge">${t.text('newBest')}</p>` : nothing}
        </div>
        ${notes.length ? html`<p>${notes.join(' · ')}</p>` : nothing}
        ${
          haul.length
            ? html`<div class="scroll" tabindex="0" role="group" aria-label=${t.text('haul')}>
                ${gallery(t, haul, this.portrait, ({ id }) => `×${t.number(catches[id]!)}`)}
              </div>`
            : html`<p>${t.text('nothingCaught')}</p>`
        }
        <slot name=${result} ?inert=${!this.armed}></slot>
        <div class="row actions" ?inert=${!this.armed}>
          ${this.button('playAgain', 'start', AGAIN, true)}${this.button('menu', 'reset')}
        </div>`,
      result,
    );
  }

  #wait(ms: number): void {
    if (this.armed) return;
    const now = performance.now();
    this.#armAt = Math.max(this.#armAt, now + ms);
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => {
      this.armed = true;
      void this.updateComplete.then(() => this.request('focus'));
    }, this.#armAt - now);
  }
}

define('fishing-time-result', FishingTimeResult);
