import { html, nothing, type TemplateResult } from 'lit';
import type { Round } from '../engine/round.js';
import type { Game } from './game.js';

/**
 * Keeps a press in play from being anything else: a carousel's swipe, the drag of a link round the game, or
 * Safari's zoom and magnifier.
 */
const keep = {
  passive: false,
  handleEvent(event: Event): void {
    event.stopPropagation();
    if (event.cancelable) event.preventDefault();
  },
};

function promptText({ t, coach: { news, lesson }, input }: Game): string {
  if (news) return t.text(news.key, news.values);
  if (lesson === 'cast') return t.text(`${input.device}Hint`);
  return lesson === 'steer' ? t.text('steerHint') : '';
}

/** The HUD of a round, on a layer that takes every press. */
export function playView(game: Game, round: Round): TemplateResult {
  const { t, input, coach } = game;
  const { reeling, oneButton } = game.keeper.preferences;
  const { boat, hook, rules } = round;
  const pointer = input.pointer.onEvent;
  const steer = oneButton ? undefined : +(boat.state === 'MOVING_RIGHT') - +(boat.state === 'MOVING_LEFT');
  const hint = coach.lesson === 'reel' ? t.text(reeling === 'hold' ? 'holdHint' : 'tapHint') : '';
  return html`<div
    class="play"
    @pointerdown=${input.onPlayPointerDown}
    @pointermove=${pointer}
    @pointerup=${pointer}
    @pointercancel=${pointer}
    @pointerleave=${pointer}
    @touchstart=${keep}
    @touchmove=${keep}
    @touchend=${keep}
    @mousedown=${keep}
  >
    <div class="status">
      <fishing-time-score
        .t=${t}
        .score=${round.score}
        .best=${round.best}
        .target=${rules.winScore}
      ></fishing-time-score>
      <fishing-time-clock
        .t=${t}
        .seconds=${Math.ceil(round.timeLeft)}
        .duration=${rules.duration}
      ></fishing-time-clock>
    </div>
    <fishing-time-power .t=${t} .hint=${hint}></fishing-time-power>
    <fishing-time-prompt .text=${promptText(game)} .loud=${!!coach.news}></fishing-time-prompt>
    ${input.device === 'touch' ? html`<fishing-time-touch .t=${t} .steer=${steer} .reeling=${hook.state === 'HOOKED'}></fishing-time-touch>` : nothing}
  </div>`;
}
