import type { ReactiveController, ReactiveControllerHost } from 'lit';
import { readValue, type Reader } from '../../config/values.js';
import { Translator } from '../../i18n/translator.js';
import { memo } from '../memo.js';
import { withAncestors } from '../page.js';
import { usableMessages } from '../setup/host-messages.js';
import type { HostSettings } from '../setup/host-settings.js';
import type { Packs } from '../setup/packs.js';

const tagReader: Reader<string> = {
  allowed: 'a language tag, such as en or pt-BR',
  read(text) {
    try {
      return Intl.getCanonicalLocales(text.replaceAll('_', '-'))[0];
    } catch {
      return undefined;
    }
  },
};

/** Follows the nearest `lang`, through shadow roots too, and gives a translator for it. */
export class LanguageController implements ReactiveController {
  #tag = 'en';
  readonly #translator = memo<Translator>();
  readonly #changes = new MutationObserver(() => this.hostConnected());
  readonly #host: ReactiveControllerHost & HTMLElement;
  readonly #settings: HostSettings;
  readonly #packs: Packs;

  constructor(host: ReactiveControllerHost & HTMLElement, settings: HostSettings, packs: Packs) {
    this.#host = host;
    this.#settings = settings;
    this.#packs = packs;
    host.addController(this);
  }

  get translator(): Translator {
    const packs = this.#packs.loaded;
    const texts = packs.map((pack) => pack.texts ?? {});
    // A text may be for a pack that is yet to come.
    const warn = (message: string): void => {
      if (!this.#packs.awaited.length) this.#settings.warn(message);
    };
    const messages = usableMessages(this.#settings.values.messages, texts, warn);
    // By their JSON: frameworks make a new object at every render, and a new translator would repaint everything.
    return this.#translator(
      [this.#tag, packs, JSON.stringify(messages)],
      () => new Translator(this.#tag, messages, texts),
    );
  }

  hostConnected(): void {
    let tag: string | undefined;
    for (const at of withAncestors(this.#host)) {
      this.#changes.observe(at, { attributeFilter: ['lang'] });
      const { value, problem } = readValue('lang', tagReader, at.getAttribute('lang'));
      // The rest of the page is not ours to complain of.
      if (problem && at === this.#host) this.#settings.refuse(problem);
      tag ??= value;
    }
    this.#tag = tag ?? 'en';
    this.#host.requestUpdate();
  }

  hostDisconnected(): void {
    this.#changes.disconnect();
  }
}
