import { css, html, nothing, type TemplateResult } from 'lit';
import { define, HudElement } from './hud-element.js';

/** Where the fight is, as shares of the canvas, and how it stands: 1 is safe and 0 is lost. */
export interface Gauge {
  readonly x: number;
  readonly y: number;
  /** Which side of the hook has room for the bar: -1 or 1. */
  readonly side: number;
  readonly power: number;
}

export const powerStyles = css`
  .power {
    --_fill: hsl(calc(var(--_level) * 130) 90% 52%);
    position: absolute;
    display: flex;
    flex-direction: column;
    align-items: center;
    gap: 0.25em;
    inset: auto auto 100% 0;
    width: 8em;
    translate: clamp(0.3em, var(--_x) * 100cqw + var(--_side) * 6.6em - 4em, 100cqw - 8.3em)
      max(32cqh + 3em, var(--_y) * 100cqh);
    will-change: translate;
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

/** The reel power bar, which rides beside the hooked fish. */
export class FishingTimePower extends HudElement {
  static override properties = { gauge: {}, hint: {} };
  declare gauge: Gauge | undefined;
  /** What to do, for a player who has yet to learn it. */
  declare hint: string;

  protected override render(): TemplateResult | typeof nothing {
    const { t, gauge } = this;
    if (!gauge) return nothing;
    return html`<div class="power">
      ${this.hint ? html`<p>${this.hint}</p>` : nothing}
      <div
        class="meter"
        part="power"
        role="progressbar"
        aria-label=${t.text('power')}
        aria-valuenow=${Math.round(gauge.power * 10) * 10}
      ></div>
    </div>`;
  }

  protected override updated(): void {
    if (!this.gauge) return;
    this.style.setProperty('--_x', `${this.gauge.x}`);
    this.style.setProperty('--_y', `${this.gauge.y}`);
    this.style.setProperty('--_side', `${this.gauge.side}`);
    this.style.setProperty('--_level', `${this.gauge.power}`);
  }
}

define('fishing-time-power', FishingTimePower);
