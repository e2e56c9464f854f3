import { css, type CSSResult, type LitElement, type ReactiveController } from 'lit';
import { hudStyles } from '../../hud/styles.js';
import { memo } from '../memo.js';
import type { Packs } from '../setup/packs.js';
import { frameStyles } from '../view/styles.js';

export const STYLES: CSSResult[] = [...hudStyles, frameStyles];

/** Adds the styles of packs. It also remakes the sheets when a page builder moves the game into its iframe, which drops them. */
export class StylesController implements ReactiveController {
  readonly #adopted = memo<unknown>();
  readonly #host: LitElement;
  readonly #packs: Packs;

  constructor(host: LitElement, packs: Packs) {
    this.#host = host;
    this.#packs = packs;
    host.addController(this);
  }

  hostConnected(): void {
    this.hostUpdate();
  }

  hostUpdate(): void {
    const view = this.#host.ownerDocument.defaultView;
    const added = this.#packs.loaded.flatMap(({ styles }) => styles ?? []);
    if (!view || (view === window && !added.length && this.#host.shadowRoot!.adoptedStyleSheets.length)) return;
    this.#adopted([view, ...added], () => {
      const sheet = new view.CSSStyleSheet();
      sheet.replaceSync([...STYLES, ...added.flatMap((styles) => styles(css))].join(''));
      this.#host.shadowRoot!.adoptedStyleSheets = [sheet];
    });
  }
}
