import type { css, CSSResult } from 'lit';
import type { Place } from '../content/place.js';
import type { DrawnSpecies } from '../content/species.js';
import type { DottedKey, Translations } from '../i18n/messages.js';
import type { Game, Kit, Run } from './run.js';

/** A screen that opens from a button beside Play, and has a way back. */
export interface PackScreen {
  /** The key of the text on its button and its title. */
  readonly name: DottedKey;
  readonly render: (kit: Kit) => unknown;
}

/** What a script beside the game's adds to each game that holds its tag. */
export interface Pack {
  /** They swim in every place. */
  readonly species?: readonly DrawnSpecies[];
  /** For the `place` attribute to choose. */
  readonly places?: readonly Place[];
  readonly texts?: Translations;
  /** For its screens. It is lent the game's `css`, so that it carries no Lit. */
  readonly styles?: (tag: typeof css) => readonly CSSResult[];
  readonly screens?: readonly PackScreen[];
  /** More to show beside Play, and at the end of the logbook. */
  readonly start?: (kit: Kit) => unknown;
  readonly logbook?: (kit: Kit) => unknown;
  /** Answers a `start` command that has a choice, if that is one of this pack's. */
  readonly begin?: (choice: DottedKey, seed: string, game: Game) => Run | undefined;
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
