import { css, html, nothing, type TemplateResult } from 'lit';
import type { Gauge } from '../../render/round-renderer.js';
import { define, HudElement } from '../hud-element.js';

export const powerStyles = css`
  .power {
    position: absolute;
    display: flex;
    flex-direction: column;
    align-items: center;
    gap: 0.25em;
    inset: auto auto 100% 0;
    width: 8em;
    will-change: transform;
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
    width: 100%;
    height: 1.15em;
    border-width: 0.16em;
    box-shadow: 0 0 0 0.12em #fff;
  }
  .power p {
    color: #fff;
    font-size: 1.35em;
    font-weight: 900;
    white-space: nowrap;
    paint-order: stroke;
    -webkit-text-stroke: 0.25em var(--_ink);
    animation: pop 0.3s;
  }
`;

/**
 * The reel power bar, which rides beside the hooked fish.
 * @element fishing-time-power
 */
export class FishingTimePower extends HudElement {
  static override properties = { hint: {}, quarters: {} };
  /** What to do, for a player who has yet to learn it. */
  declare hint: string;
  /** The power, as coarsely as its colour and its ARIA value need it. Undefined while there is no fight. */
  declare quarters: number | undefined;
  gauge: Gauge | undefined;

  /** Called all through a fight, so it only moves two layers, with no render, layout or paint. */
  show(gauge: Gauge | undefined): void {
    this.gauge = gauge;
    this.quarters = gauge && Math.ceil(gauge.power * 4);
    if (gauge) this.updated();
  }

  protected override render(): TemplateResult | typeof nothing {
    const { t, quarters } = this;
    if (quarters === undefined) return nothing;
    return html`<div class="power">
      ${this.hint ? html`<p>${this.hint}</p>` : nothing}
      <div class="meter" part="power" role="progressbar" aria-label=${t.text('power')} aria-valuenow=${quarters * 25}>
        <i></i>
      </div>
    </div>`;
  }

  protected override updated(): void {
    const fill = this.querySelector('i');
    if (!fill || !this.gauge) return;
    const { x, y, side, power } = this.gauge;
    const across = `clamp(0.3em, ${x.toFixed(3)} * 100cqw + ${side * 6.6 - 4}em, 100cqw - 8.3em)`;
    (this.firstElementChild as HTMLElement).style.transform =
      `translate(${across}, max(32cqh + 3em, ${y.toFixed(3)} * 100cqh))`;
    fill.style.transform = `translateX(${Math.round((power - 1) * 100)}%)`;
  }
}

define('fishing-time-power', FishingTimePower);
