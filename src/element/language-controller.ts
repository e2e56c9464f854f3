import type { ReactiveController, ReactiveControllerHost } from 'lit';
import { readValue, type Reader } from '../engine/values.js';
import { Translator } from '../i18n/translator.js';
import { memo } from './memo.js';
import type { Settings } from './settings.js';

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
  readonly #settings: Settings;

  constructor(host: ReactiveControllerHost & HTMLElement, settings: Settings) {
    this.#host = host;
    this.#settings = settings;
    host.addController(this);
  }

  get translator(): Translator {
    const { messages } = this.#settings.values;
    return this.#translator([this.#tag, messages], () => new Translator(this.#tag, messages));
  }

  hostConnected(): void {
    let tag: string | undefined;
    for (
      let at: Element | undefined = this.#host;
      at;
      at = at.parentElement ?? (at.getRootNode() as Partial<ShadowRoot>).host
    ) {
      this.#changes.observe(at, { attributeFilter: ['lang'] });
      try {
        tag ??= readValue('lang', tagReader, at.getAttribute('lang'));
      } catch (error) {
        // The rest of the page is not ours to complain of.
        if (at === this.#host) this.#settings.refuse(error);
      }
    }
    this.#tag = tag ?? 'en';
    this.#host.requestUpdate();
  }

  hostDisconnected(): void {
    this.#changes.disconnect();
  }
}
