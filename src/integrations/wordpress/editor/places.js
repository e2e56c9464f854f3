// Where a block's round is fished, and what swims there.
import { oneOf } from '../../../../dist/lib/config/readers.js';
import { readValue } from '../../../../dist/lib/config/values.js';
import { REEF } from '../../../../dist/lib/content/reef/index.js';
import { PLACES } from '../../../../dist/lib/content/voyage/index.js';
import { NEWEST } from '../../../../dist/lib/engine/rulesets/newest.js';
import { makeRuleset } from '../../../../dist/lib/engine/rulesets/ruleset.js';
import { fishOf, placeNamed } from '../../../../dist/lib/integrations/shared/fish.js';
import { packsFor } from '../../../../dist/lib/integrations/shared/packs.js';

export const readPlace = (name, typed) => readValue(name, oneOf(REEF.id, ...Object.keys(PLACES)), typed);

export const placeOf = (settings) => placeNamed(readPlace('place', settings.place).value);

export const hasVoyage = (settings) => packsFor({ ...settings, place: placeOf(settings).id }).includes('voyage');

export const rulesetOf = (place) => makeRuleset(NEWEST, fishOf(place));
