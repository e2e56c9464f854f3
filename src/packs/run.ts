import type { html } from 'lit';
import type { Note } from '../audio/synth.js';
import type { Place } from '../content/place.js';
import type { Species } from '../content/species.js';
import type { RoundEvent } from '../engine/events.js';
import type { Input, Round } from '../engine/round.js';
import type { Rules } from '../engine/rules.js';
import type { button } from '../hud/button.js';
import type { PlayStatus } from '../hud/play/fishing-time-play.js';
import type { Report } from '../hud/screens/fishing-time-result.js';
import type { gallery, Portrait } from '../hud/screens/gallery.js';
import type { DottedKey } from '../i18n/messages.js';
import type { Translator } from '../i18n/translator.js';
import type { Assists } from '../input/player.js';
import type { PlayerRecords } from '../records/player-records.js';
import type { Overlay } from '../render/round-renderer.js';

/** What a pack may read of its game, at any time. */
export interface Game {
  readonly setup: { readonly t: Translator; readonly rules: Rules; readonly places: readonly Place[] };
  readonly records: Pick<PlayerRecords, 'store' | 'preferences'>;
}

/** What a pack's screens are lent, so that it carries no copy of Lit or of the HUD. */
export interface Kit {
  readonly game: Game;
  readonly html: typeof html;
  readonly t: Translator;
  readonly button: typeof button;
  readonly gallery: typeof gallery;
  readonly portrait: Portrait;
  /** How many of a species have ever been landed. */
  readonly caught: (species: Species) => number;
}

/** One go at a pack's mode: a series of rounds, which the game steps, draws and sounds as it does its own. */
export interface Run extends Assists, Overlay {
  /** These may change with any step. */
  readonly round: Round;
  readonly place: Place;
  readonly roster: readonly Species[];
  readonly score: number;
  readonly best: number;
  /** Once it is set, the page is sent it as the detail of `endEvent`. */
  readonly outcome: { readonly score: number; readonly seed: string } | undefined;
  readonly endEvent: string;
  /** The choice that begins another like it. */
  readonly again: DottedKey;
  step(input: Input): readonly RoundEvent[];
  /** What to sound after a step, and to say of an event, besides what a round does. */
  notes(events: readonly RoundEvent[]): readonly Note[];
  sentence(event: RoundEvent): string | undefined;
  /** The HUD of the round, as the mode wants it. */
  status(usual: PlayStatus, kit: Kit): PlayStatus;
  report(kit: Kit): Report;
}
