import { html, nothing, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import type { Command } from '../hud/hud-element.js';
import type { Preferences } from '../input/preferences.js';
import type { Species } from '../species/species.js';
import type { Game } from './game.js';
import { playView } from './play-view.js';
import { fixedSeed } from './seed-controller.js';
import { shareLink } from './share-link.js';

function dailyText({ t, keeper, rules }: Game, seed: string): string {
  const { best, days } = keeper.daily(rules, seed) ?? {};
  if (best === undefined) return '';
  return t.text('today', { best }) + (days ? ` · ${t.text('streak', { days })}` : '');
}

function screenView(game: Game): TemplateResult {
  const {
    t,
    host,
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
      .caught=${menu.panel === 'logbook' ? ({ id }: Species) => keeper.records.count('caught', id) : undefined}
    ></fishing-time-guide>`;
  if (round && state === 'playing') return playView(game, round);
  const daily = dailyText(game, round?.rules.seed ?? fixedSeed(host.seed));
  if (!round) {
    const { best } = game;
    return html`<fishing-time-start
      class="screen"
      part="screen"
      .t=${t}
      .rules=${rules}
      .standing=${daily || (best ? t.text('best', { best }) : '')}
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
      .rules=${rules}
      .daily=${daily}
      .link=${host.share ? shareLink(host.shareUrl, round.outcome) : undefined}
      .portrait=${portrait}
    ></fishing-time-result>`;
  }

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
        aria-busy=${game.seeds.status === 'waiting' ? 'true' : 'false'}
        @focusout=${input.onFocusOut}
        @keydown=${input.onKey}
        @keyup=${input.onKey}
        @keypress=${input.onKey}
        @pointerdown=${input.onPointerDown}
        @click=${input.onClick}
        @contextmenu=${input.onMenu}
        @fishing-request=${({ detail }: CustomEvent<Command>) => menu.obey(detail)}
        @fishing-choice=${choose}
      >
        ${game.surface.canvas}${screenView(game)}
        <fishing-time-toolbar
          part="toolbar"
          .t=${t}
          .playing=${playing}
          .muted=${host.muted}
          .fullscreen=${menu.fullscreen.active}
        ></fishing-time-toolbar>
        ${game.seeds.status === 'failed' ? html`<p class="sign prompt alert" role="alert">${t.text('noSeed')}</p>` : nothing}
        <div class="unseen" role="status">${message.text ? keyed(message, html`<p>${message.text}</p>`) : nothing}</div>
      </div>
    </div>
  </div>`;
}
