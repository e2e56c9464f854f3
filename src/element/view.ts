import { html, nothing, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import type { Command } from '../hud/hud-element.js';
import type { Preferences } from '../input/preferences.js';
import type { Game } from './game.js';
import { playView } from './play-view.js';

function screenView(game: Game): TemplateResult {
  const {
    t,
    rules,
    keeper,
    menu,
    rounds: { round, state },
    scene: { portrait, failed },
  } = game;
  const { preferences } = keeper;
  if (failed) return html`<div class="screen"><p class="sign card" role="alert">${t.text('noCanvas')}</p></div>`;
  if (menu.panel === 'settings')
    return html`<fishing-time-settings
      class="screen"
      part="screen"
      .t=${t}
      .choices=${preferences}
    ></fishing-time-settings>`;
  if (menu.panel)
    return html`<fishing-time-guide
      class="screen"
      part="screen"
      .t=${t}
      .roster=${rules.roster}
      .portrait=${portrait}
    ></fishing-time-guide>`;
  if (!round) {
    return html`<fishing-time-start
      class="screen"
      part="screen"
      .t=${t}
      .rules=${rules}
      .best=${game.best}
      .device=${game.input.device}
      .practice=${preferences.practice}
    ></fishing-time-start>`;
  }
  if (round.outcome) {
    return html`<fishing-time-result
      class="screen"
      part="screen"
      .t=${t}
      .outcome=${round.outcome}
      .newBest=${keeper.newBest}
      .roster=${rules.roster}
      .portrait=${portrait}
    ></fishing-time-result>`;
  }
  if (state === 'playing') return playView(game, round);
  return html`<fishing-time-pause
    class="screen"
    part="screen"
    .t=${t}
    .score=${round.score}
    .timeLeft=${round.timeLeft}
  ></fishing-time-pause>`;
}

/** The whole shadow tree of a game. `translate` keeps a browser's translator from replacing nodes that Lit updates. */
export function gameView(game: Game): TemplateResult {
  const {
    t,
    host,
    input,
    menu,
    announcer: { message },
  } = game;
  const playing = host.state === 'playing';
  const repaint = (): void => host.requestUpdate();
  const choose = ({ detail }: CustomEvent<[keyof Preferences, unknown]>): void => {
    game.keeper.choose(...detail);
    repaint();
  };
  return html`<div class="frame" translate="no" lang=${t.locale}>
    <div class="spacer" @transitionend=${repaint}></div>
    <div class="viewport">
      <div
        class="stage"
        role=${playing ? 'application' : 'group'}
        aria-label=${t.text('title')}
        tabindex=${playing ? 0 : -1}
        @keydown=${input.onKey}
        @keyup=${input.onKey}
        @keypress=${input.onKey}
        @pointerdown=${input.onPointerDown}
        @click=${input.onClick}
        @contextmenu=${input.onMenu}
        @request=${({ detail }: CustomEvent<Command>) => menu.obey(detail)}
        @choose=${choose}
      >
        ${game.surface.canvas}${screenView(game)}
        <fishing-time-toolbar
          part="toolbar"
          .t=${t}
          .playing=${playing}
          .muted=${host.muted}
          .fullscreen=${menu.fullscreen.active}
        ></fishing-time-toolbar>
        <div class="unseen" role="status">${message.text ? keyed(message, html`<p>${message.text}</p>`) : nothing}</div>
      </div>
    </div>
  </div>`;
}
