import type { html } from 'lit';
import type { Place } from '../content/place.js';
import type { DrawnSpecies } from '../content/species.js';
import type { DottedKey, Translations } from '../i18n/messages.js';
import type { Translator } from '../i18n/translator.js';

/** A screen that opens from a button on the start screen, and has a way back. */
export interface PackScreen {
  /** The key of the text on its button and its title. */
  readonly name: DottedKey;
  /** It is lent the game's own Lit, so that a pack carries no copy. */
  readonly render: (tools: { readonly html: typeof html; readonly t: Translator }) => unknown;
}

/** What a script beside the game's adds to each game that holds its tag. */
export interface Pack {
  /** They swim in every place. */
  readonly species?: readonly DrawnSpecies[];
  /** For the `place` attribute to choose. */
  readonly places?: readonly Place[];
  readonly texts?: Translations;
  readonly screens?: readonly PackScreen[];
}

/** Sent by a pack's tag when it comes to life, which may be long after its game did. */
export const PACK_ARRIVED = 'fishing-pack';

/** `tag` begins with `fishing-`. The page's registry of tags carries the pack, so the scripts may load in any order. */
export function definePack(tag: string, pack: Pack): void {
  if (customElements.get(tag)) return;
  class PackElement extends HTMLElement {
    static readonly pack = pack;

    connectedCallback(): void {
      this.closest('fishing-time')?.dispatchEvent(new Event(PACK_ARRIVED));
    }
  }
  customElements.define(tag, PackElement);
}

/** Undefined until the pack's script has run. */
export function packOf(tag: string): Pack | undefined {
  return (customElements.get(tag) as { pack?: Pack } | undefined)?.pack;
}
