import type { LitElement } from 'lit';
import { CHILD_CHANGED } from '../fishing-species.js';

/** The game's own kinds of tag inside it: `<fishing-species>` and those of packs. */
export class Children {
  #tags: readonly Element[] | undefined;
  readonly #changes: MutationObserver;
  readonly #host: LitElement;

  constructor(host: LitElement) {
    this.#host = host;
    const changed = (): void => {
      this.#tags = undefined;
      host.requestUpdate();
    };
    host.addEventListener(CHILD_CHANGED, changed);
    this.#changes = new MutationObserver(changed);
    this.#changes.observe(host, { childList: true, subtree: true, attributes: true });
  }

  /** A new array whenever anything inside the game has changed. */
  get tags(): readonly Element[] {
    if (this.#changes.takeRecords().length) this.#tags = undefined;
    // Descendants, because editors wrap unknown tags in paragraphs and HTML nests self-closed ones.
    return (this.#tags ??= [...this.#host.querySelectorAll('*')].filter(({ localName }) =>
      localName.startsWith('fishing-'),
    ));
  }
}
