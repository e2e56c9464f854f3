import { REEF_NUMBERS } from '../../content/reef/numbers.js';
import { speciesOf } from '../../content/species.js';
import { PLACE_NUMBERS } from '../../content/voyage/numbers.js';
import { NEWEST } from './newest.js';
import { RULES_1 } from './rules-1/index.js';
import { RULES_1_SPECIES } from './rules-1/species.js';
import { makeRuleset, type Ruleset } from './ruleset.js';

/** One version of the rules, in each place that it has. */
export type Release = Readonly<Record<string, Ruleset>> & { readonly reef: Ruleset };

/** Every version that has been released, the newest last. Stored replays need them all. */
export const RELEASES: readonly Release[] = [
  { reef: makeRuleset(RULES_1, RULES_1_SPECIES) },
  {
    reef: makeRuleset(NEWEST, REEF_NUMBERS),
    ...Object.fromEntries(
      Object.values(PLACE_NUMBERS).map((place) => [place.id, makeRuleset(NEWEST, speciesOf(place, REEF_NUMBERS))]),
    ),
  },
];

export const VERSIONS = RELEASES.map(({ reef }) => `${reef.version}`);
