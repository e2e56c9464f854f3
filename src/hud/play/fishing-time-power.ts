import { css, html, nothing, type TemplateResult } from 'lit';
import type { Gauge } from '../../render/round-renderer.js';
import { define, HudElement } from '../hud-element.js';

export const powerStyles = css`
  .power {
    position: absolute;
    inset: 0 auto auto 0;
    width: 7em;
    padding: 0.35em 0.4em 0.45em;
    border-radius: calc(var(--_radius) * 0.7);
    text-align: center;
  }
  /* It points at the fish, like a speech bubble. */
  .power::before {
    content: '';
    position: absolute;
    inset: calc(50% - 0.5em) 100% auto auto;
    border: 0.5em solid #0000;
    border-left: 0;
    border-right: 0.8em solid var(--_ink);
  }
  .power.left::before {
    inset-inline: 100% auto;
    scale: -1 1;
  }
  .power i {
    will-change: transform;
    --_fill: #3ddc84;
  }
  .power [aria-valuenow='50'] i {
    --_fill: #ffc21f;
  }
  .power [aria-valuenow='25'] i {
    --_fill: #ff4438;
  }
  .power .meter {
    height: 1.1em;
  }
  .power p {
    margin-bottom: 0.2em;
    font-weight: 900;
    line-height: 1;
  }
  .power.losing {
    background: #b81d2b;
    color: #fff;
  }
`;

/**
 * The reel power bar, which rides beside the hooked fish.
 * @element fishing-time-power
 */
export class FishingTimePower extends HudElement {
  static override properties = { hint: {}, alarm: {}, quarters: {}, side: {} };
  /** What to do: for a player who has yet to learn it, and for one who is losing the fight. */
  declare hint: string;
  declare alarm: string;
  /** The power, as coarsely as its colour and its ARIA value need it. Undefined while there is no fight. */
  declare quarters: number | undefined;
  declare side: number | undefined;
  #gauge: Gauge | undefined;
  #losing = false;

  /** Called all through a fight, so it only moves two layers, with no render, layout or paint. */
  show(gauge: Gauge | undefined): void {
    this.#gauge = gauge;
    this.quarters = gauge && Math.ceil(gauge.power * 4);
    this.side = gauge?.side;
    if (gauge) this.updated();
  }

  protected override willUpdate(): void {
    const { quarters = 4 } = this;
    // From half empty until nearly full again, so that it does not flicker with each tap.
    if (quarters !== 3) this.#losing = quarters < 3;
  }

  protected override render(): TemplateResult | typeof nothing {
    const { t, quarters } = this;
    if (quarters === undefined) return nothing;
    const words = this.#losing ? this.alarm : this.hint;
    return html`<div class="sign power ${this.#losing ? 'losing' : ''} ${this.side === -1 ? 'left' : ''}">
      ${words ? html`<p>${words}</p>` : nothing}
      <div class="meter" part="power" role="progressbar" aria-label=${t.text('power')} aria-valuenow=${quarters * 25}>
        <i></i>
      </div>
    </div>`;
  }

  protected override updated(): void {
    const fill = this.querySelector('i');
    if (!fill || !this.#gauge) return;
    const { x, y, side, power } = this.#gauge;
    const across = `clamp(0.2em, ${x.toFixed(3)} * 100cqw + ${side < 0 ? '-100% - 0.5em' : '0.5em'}, 100cqw - 100% - 0.2em)`;
    (this.firstElementChild as HTMLElement).style.transform =
      `translate(${across}, calc(${y.toFixed(3)} * 100cqh - 50%))`;
    fill.style.transform = `translateX(${Math.round((power - 1) * 100)}%)`;
  }
}

define('fishing-time-power', FishingTimePower);
