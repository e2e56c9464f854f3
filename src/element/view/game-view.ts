import { html, nothing, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import type { Command } from '../../hud/commands.js';
import '../../hud/fishing-time-toolbar.js';
import { screenView, type ScreenLinks, type Turned } from './screens.js';
import type { ViewData } from './view-data.js';

/** What is true of the game's place on the page. */
interface PageData extends Turned {
  readonly canDraw: boolean;
  /** Undefined where the browser does not offer it. */
  readonly fullscreen: boolean | undefined;
  /** For the live region. A new object is read out again, even with the same words. */
  readonly announcement: { readonly text: string };
}

interface Links extends ScreenLinks {
  readonly canvas: HTMLCanvasElement;

  readonly onRestyle: () => void;
  readonly onFocusOut: (event: FocusEvent) => void;
  readonly onKey: (event: KeyboardEvent) => void;
  readonly onPointerDown: (event: PointerEvent) => void;
  readonly onClick: (event: MouseEvent) => void;
  readonly onMenu: (event: MouseEvent) => void;
  readonly onRequest: (event: CustomEvent<Command>) => void;
}

/** The whole shadow tree of a game. `translate` keeps a browser's translator from replacing nodes that Lit updates. */
export function gameView(data: ViewData & PageData, links: Links): TemplateResult {
  const { t, waiting, refusal, announcement } = data;
  const playing = data.state === 'playing';
  const screen = data.canDraw
    ? screenView(data, links)
    : html`<div class="screen"><p class="sign card" role="alert">${t.text('noCanvas')}</p></div>`;
  return html`<div class="frame" translate="no" lang=${t.locale}>
    <div class="spacer" @transitionend=${links.onRestyle}></div>
    <div class="viewport">
      <div
        class="stage"
        role=${playing ? 'application' : 'group'}
        aria-label=${t.text('title')}
        tabindex=${playing ? 0 : -1}
        aria-busy=${waiting ? 'true' : 'false'}
        @focusout=${links.onFocusOut}
        @keydown=${links.onKey}
        @keyup=${links.onKey}
        @keypress=${links.onKey}
        @pointerdown=${links.onPointerDown}
        @click=${links.onClick}
        @contextmenu=${links.onMenu}
        @fishing-request=${links.onRequest}
      >
        ${links.canvas}${screen}
        <fishing-time-toolbar
          part="toolbar"
          .t=${t}
          .playing=${playing}
          .muted=${data.muted}
          .fullscreen=${data.fullscreen}
        ></fishing-time-toolbar>
        ${waiting ? html`<p class="sign prompt alert waiting" role="alert">${t.text('waiting')}</p>` : nothing}
        ${refusal ? html`<p class="sign prompt alert" role="alert">${refusal.reason || t.text('noSeed')}</p>` : nothing}
        <div class="unseen" aria-live="polite">${data.offersHold ? t.text('holdOffer') : nothing}</div>
        <div class="unseen" role="status">
          ${announcement.text ? keyed(announcement, html`<p>${announcement.text}</p>`) : nothing}
        </div>
      </div>
    </div>
  </div>`;
}
