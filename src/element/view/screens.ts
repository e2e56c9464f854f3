import { html, type TemplateResult } from 'lit';
import '../../hud/play/fishing-time-play.js';
import '../../hud/screens/fishing-time-guide.js';
import '../../hud/screens/fishing-time-panel.js';
import '../../hud/screens/fishing-time-pause.js';
import '../../hud/screens/fishing-time-result.js';
import '../../hud/screens/fishing-time-settings.js';
import '../../hud/screens/fishing-time-start.js';

import type { ViewData } from './view-data.js';

/** What ties a screen to the input. */
export interface ScreenLinks {
  readonly onPlayPointer: (event: PointerEvent) => void;
}

export interface Turned {
  /** Whether a phone has been turned on its side, or back up, since the round began. */
  readonly turned: boolean;
}

type ScreenView = (data: ViewData & Turned, links: ScreenLinks) => TemplateResult;

const guide: ScreenView = ({ t, panel, roster, packs, kit }) =>
  html`<fishing-time-guide
    class="screen"
    part="screen"
    .t=${t}
    .roster=${roster}
    .portrait=${kit.portrait}
    .caught=${panel === 'logbook' ? kit.caught : undefined}
    .pages=${panel === 'logbook' && packs.map(({ logbook }) => logbook?.(kit))}
  ></fishing-time-guide>`;

/** The screen of each state, and of each panel that opens over one. */
const SCREENS: Readonly<Record<string, ScreenView>> = {
  ready: ({ t, rules, daily, best, device, preferences, packs, kit }) =>
    html`<fishing-time-start
      class="screen"
      part="screen"
      .t=${t}
      .rules=${rules}
      .standing=${daily.length || !best ? daily : [t.text('best', { best })]}
      .device=${device}
      .practice=${preferences.practice}
      .extras=${packs.map(({ screens, start }) => [screens?.map(({ name }) => kit.button(t.text(name), { type: 'open', panel: name })), start?.(kit)])}
    ></fishing-time-start>`,

  playing: ({ t, play }, { onPlayPointer }) =>
    html`<fishing-time-play
      class="play"
      .t=${t}
      .status=${play!}
      @pointerdown=${onPlayPointer}
      @pointermove=${onPlayPointer}
      @pointerup=${onPlayPointer}
      @pointercancel=${onPlayPointer}
      @pointerleave=${onPlayPointer}
    ></fishing-time-play>`,

  paused: ({ t, play, turned, again }) =>
    html`<fishing-time-pause
      class="screen"
      part="screen"
      .t=${t}
      .score=${play!.score}
      .timeLeft=${play!.timeLeft}
      .turned=${turned}
      .again=${again}
    ></fishing-time-pause>`,

  over: ({ t, report, again, shareLink, rhythmSeconds }) =>
    html`<fishing-time-result
      class="screen"
      part="screen"
      .t=${t}
      .report=${report!}
      .again=${again}
      .link=${shareLink}
      .rhythmSeconds=${rhythmSeconds}
    ></fishing-time-result>`,

  guide,
  logbook: guide,

  settings: ({ t, preferences }) =>
    html`<fishing-time-settings class="screen" part="screen" .t=${t} .choices=${preferences}></fishing-time-settings>`,
};

const packScreen: ScreenView = ({ t, panel, packs, kit }) =>
  html`<fishing-time-panel
    class="screen"
    part="screen"
    .t=${t}
    .name=${panel!}
    .content=${packs
      .flatMap(({ screens = [] }) => screens)
      .find(({ name }) => name === panel)
      ?.render(kit)}
  ></fishing-time-panel>`;

export function screenView(data: ViewData & Turned, links: ScreenLinks): TemplateResult {
  return (SCREENS[data.panel ?? data.state] ?? packScreen)(data, links);
}
