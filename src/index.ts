import type { GameOverDetail, RoundEventMap } from './element/events.js';
import { FishingSpecies } from './element/fishing-species.js';
import { FishingTime } from './element/fishing-time.js';
import { define } from './hud/hud-element.js';
import type { VoyageOutcome } from './voyage/rules/events.js';

export { FishingTime };
/** A voyage's end. Its pack sends it, so the element itself knows nothing of it. */
export type VoyageOverDetail = VoyageOutcome & Pick<GameOverDetail, 'assisted'>;
export type FishingTimeEventMap = RoundEventMap & { voyageover: CustomEvent<VoyageOverDetail> };
export type { GameOverDetail, GameStartDetail, GameState, StateChangeDetail } from './element/events.js';
export type { SeedSource } from './element/session/seeds.js';
export type { SpeciesDefinition } from './config/definition.js';
export type { Messages } from './i18n/messages.js';
export type { CatchDetail, EscapeDetail, ScoreDetail } from './engine/events.js';

define('fishing-species', FishingSpecies);
define('fishing-time', FishingTime);

declare global {
  interface HTMLElementTagNameMap {
    'fishing-time': FishingTime;
  }
  // The events bubble, so any element, the document and the window can hear them.
  // eslint-disable-next-line @typescript-eslint/no-empty-object-type
  interface GlobalEventHandlersEventMap extends FishingTimeEventMap {}
}
