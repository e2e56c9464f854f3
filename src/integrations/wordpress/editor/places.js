// Where a block's round is fished, and what swims there.
import { oneOf } from '../../../../dist/lib/config/readers.js';
import { readValue } from '../../../../dist/lib/config/values.js';
import { REEF } from '../../../../dist/lib/content/reef/index.js';
import { speciesOf } from '../../../../dist/lib/content/species.js';
import { PLACES } from '../../../../dist/lib/content/voyage/index.js';
import { NEWEST } from '../../../../dist/lib/engine/rulesets/newest.js';
import { makeRuleset } from '../../../../dist/lib/engine/rulesets/ruleset.js';

export const readPlace = (name, typed) => readValue(name, oneOf(REEF.id, ...Object.keys(PLACES)), typed);

export const placeOf = (settings) => PLACES[readPlace('place', settings.place).value] ?? REEF;

/** The other places are in the voyage's pack, so each brings the voyage with it. */
export const isBeyondReef = (settings) => placeOf(settings) !== REEF;
export const hasVoyage = (settings) => Boolean(settings.voyage) || isBeyondReef(settings);

export const rulesetOf = (place) => makeRuleset(NEWEST, speciesOf(place, REEF.species));
