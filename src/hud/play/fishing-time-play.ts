import { css, html, nothing, type TemplateResult } from 'lit';
import type { Gauge } from '../../render/round-renderer.js';
import { define, HudElement } from '../hud-element.js';
import './fishing-time-clock.js';
import './fishing-time-power.js';
import type { FishingTimePower } from './fishing-time-power.js';
import './fishing-time-prompt.js';
import './fishing-time-score.js';
import './fishing-time-touch.js';

/** All that the HUD shows of a round. */
export interface PlayStatus {
  readonly score: number;
  /** Beside the score. */
  readonly note: string;
  /** The score for each star that can be won. */
  readonly goals: readonly number[];
  /** Seconds; infinite in practice. */
  readonly timeLeft: number;
  readonly duration: number;
  /** A line of advice, or of news if it is `loud`. */
  readonly prompt: { readonly text: string; readonly loud: boolean };
  /** What to say by the power bar, and what while the fight is being lost. */
  readonly fightHint: string;
  readonly fightAlarm: string;
  /** What a mode adds. */
  readonly extra?: unknown;
  /** Undefined while the touch controls are not wanted. `steer` is undefined if the boat steers itself. */
  readonly touch: { readonly steer: number | undefined; readonly reeling: boolean } | undefined;
}

export const playStyles = css`
  .status {
    position: absolute;
    inset: 0.5em 0.5em auto;
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto minmax(8.1em, 1fr);
    align-items: start;
    gap: 0.3em;
  }
  .play {
    position: absolute;
    inset: 0;
    touch-action: none;
    cursor: crosshair;
  }
  .play > :not(fishing-time-touch) {
    pointer-events: none;
  }
  /* A layer each, so that only these are blended over the canvas, and not the gaps between them. */
  .play .sign,
  fishing-time-toolbar {
    will-change: transform;
  }
  @container (width < 350px) and (height > 260px) {
    .status {
      grid-template-columns: minmax(0, 1fr) auto 2.5em;
    }
  }
`;

/**
 * Keeps a press in play from being anything else: a carousel's swipe, the drag of a link round the game, or
 * Safari's zoom and magnifier.
 */
function claim(event: Event): void {
  event.stopPropagation();
  if (event.cancelable) event.preventDefault();
}

/**
 * The HUD of a round, on a layer that takes every press.
 * @element fishing-time-play
 */
export class FishingTimePlay extends HudElement {
  static override properties = { status: {} };
  declare status: PlayStatus;

  constructor() {
    super();
    for (const type of ['touchstart', 'touchmove', 'touchend', 'mousedown']) {
      this.addEventListener(type, claim, { passive: false });
    }
  }

  showGauge(gauge: Gauge | undefined): void {
    this.querySelector<FishingTimePower>('fishing-time-power')?.show(gauge);
  }

  protected override render(): TemplateResult {
    const { t } = this;
    const { score, note, extra, goals, timeLeft, duration, prompt, fightHint, fightAlarm, touch } = this.status;
    return html`<div class="status">
        <fishing-time-score .t=${t} .score=${score} .note=${note} .goals=${goals}></fishing-time-score>
        <fishing-time-clock .t=${t} .seconds=${Math.ceil(timeLeft)} .duration=${duration}></fishing-time-clock>
      </div>
      <slot name="logo" inert></slot>${extra}
      <fishing-time-power .t=${t} .hint=${fightHint} .alarm=${fightAlarm}></fishing-time-power>
      <fishing-time-prompt .text=${prompt.text} .loud=${prompt.loud}></fishing-time-prompt>
      ${touch ? html`<fishing-time-touch .t=${t} .steer=${touch.steer} .reeling=${touch.reeling}></fishing-time-touch>` : nothing}`;
  }
}

define('fishing-time-play', FishingTimePlay);
