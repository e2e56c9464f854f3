import type { LitElement } from 'lit';
import { PACK_ARRIVED, packOf, type Pack } from '../../packs/pack.js';
import { memo } from '../memo.js';
import { within } from '../session/patience.js';
import type { Children } from './children.js';
import type { HostSettings } from './host-settings.js';

const PACK_WAIT_SECONDS = 5;

/** The packs whose tags are in one game. */
export class Packs {
  readonly #loaded = memo<readonly Pack[]>();
  readonly #givenUp = new Set<string>();
  readonly #host: LitElement;
  readonly #children: Children;
  readonly #settings: HostSettings;

  constructor(host: LitElement, children: Children, settings: HostSettings) {
    this.#host = host;
    this.#children = children;
    this.#settings = settings;
    host.addEventListener(PACK_ARRIVED, () => host.requestUpdate());
  }

  /** The same array until a pack comes or goes. */
  get loaded(): readonly Pack[] {
    const packs = this.#tags.flatMap((tag) => packOf(tag) ?? []);
    return this.#loaded(packs, () => packs);
  }

  /** The tags whose scripts are still expected. */
  get awaited(): readonly string[] {
    return this.#tags.filter((tag) => !customElements.get(tag) && !this.#givenUp.has(tag));
  }

  /** Resolves when their scripts have run, or when it is plain that they will not. */
  async arrival(signal: AbortSignal): Promise<void> {
    const scripts = Promise.all(this.awaited.map((tag) => customElements.whenDefined(tag)));
    if (await within(PACK_WAIT_SECONDS, scripts, signal)) return;
    for (const tag of this.awaited) {
      this.#givenUp.add(tag);
      this.#settings.warn(`The script for <${tag}> did not load in ${PACK_WAIT_SECONDS} s. Playing without it.`);
    }
  }

  get #tags(): string[] {
    // What is in a slot is the page's own, whatever it is called.
    const slotted = (element: Element): boolean => {
      const holder = element.closest('[slot]');
      return holder !== this.#host && this.#host.contains(holder);
    };
    const candidates = this.#children.tags.filter(
      (element) => element.localName !== 'fishing-species' && !slotted(element),
    );
    return [...new Set(candidates.map(({ localName }) => localName))];
  }
}
