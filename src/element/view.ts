import { html, nothing, type TemplateResult } from 'lit';
import type { Round } from '../engine/round.js';
import type { Rules } from '../engine/rules.js';
import type { Portrait } from '../hud/gallery.js';
import type { Panel } from '../hud/hud-element.js';
import type { Translator } from '../i18n/translator.js';
import type { Preferences } from '../input/preferences.js';
import type { CoachController } from './coach-controller.js';
import type { GameState } from './events.js';
import type { InputController } from './input-controller.js';

/** All that the HUD shows. */
export interface Model {
  readonly t: Translator;
  readonly state: GameState;
  readonly round: Round | undefined;
  readonly rules: Rules;
  readonly best: number;
  readonly newBest: boolean;

  readonly panel: Panel | undefined;
  readonly preferences: Preferences;
  readonly portrait: Portrait;
  readonly coach: CoachController;
  readonly input: InputController;
}

export function statusView({ t, state, round, coach, preferences }: Model): TemplateResult | typeof nothing {
  if (!round || state !== 'playing') return nothing;
  const { winScore, duration } = round.rules;
  return html`<div class="status">
      <fishing-time-score .t=${t} .score=${round.score} .best=${round.best} .target=${winScore}></fishing-time-score>
      <fishing-time-clock .t=${t} .seconds=${Math.ceil(round.timeLeft)} .duration=${duration}></fishing-time-clock>
    </div>
    <fishing-time-power
      .t=${t}
      .hint=${coach.lesson === 'reel' ? t.text(preferences.reeling === 'hold' ? 'holdHint' : 'tapHint') : ''}
    ></fishing-time-power>`;
}

function promptText({ t, coach: { news, lesson }, input }: Model): string {
  if (news) return t.text(news.key, { name: news.name ?? '' });
  if (lesson === 'cast') return t.text(`${input.device}Hint`);
  return lesson === 'steer' ? t.text('steerHint') : '';
}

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

function playView(model: Model, { boat, hook }: Round): TemplateResult {
  const { t, input, coach } = model;
  const pointer = input.pointer.onEvent;
  const steer = model.preferences.oneButton
    ? undefined
    : +(boat.state === 'MOVING_RIGHT') - +(boat.state === 'MOVING_LEFT');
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
    <fishing-time-prompt .text=${promptText(model)} .loud=${!!coach.news}></fishing-time-prompt>
    ${input.device === 'touch' ? html`<fishing-time-touch .t=${t} .steer=${steer} .reeling=${hook.state === 'HOOKED'}></fishing-time-touch>` : nothing}
  </div>`;
}

/** Whatever takes the player's input now: the play area, or a screen. */
export function screenView(model: Model): TemplateResult {
  const { t, state, round, rules, portrait } = model;
  if (model.panel === 'settings')
    return html`<fishing-time-settings class="screen" .t=${t} .choices=${model.preferences}></fishing-time-settings>`;
  if (model.panel)
    return html`<fishing-time-guide
      class="screen"
      .t=${t}
      .roster=${rules.roster}
      .portrait=${portrait}
    ></fishing-time-guide>`;
  if (!round) {
    return html`<fishing-time-start
      class="screen"
      .t=${t}
      .target=${rules.winScore}
      .duration=${rules.duration}
      .best=${model.best}
      .device=${model.input.device}
      .practice=${model.preferences.practice}
    ></fishing-time-start>`;
  }
  if (round.outcome) {
    return html`<fishing-time-result
      class="screen"
      .t=${t}
      .outcome=${round.outcome}
      .newBest=${model.newBest}
      .roster=${rules.roster}
      .portrait=${portrait}
    ></fishing-time-result>`;
  }
  return state === 'paused'
    ? html`<fishing-time-pause
        class="screen"
        .t=${t}
        .score=${round.score}
        .timeLeft=${round.timeLeft}
      ></fishing-time-pause>`
    : playView(model, round);
}
