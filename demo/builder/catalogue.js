import { readDefinition } from '../../dist/lib/config/definition.js';
import { REEF } from '../../dist/lib/content/reef/index.js';
import { NEWEST } from '../../dist/lib/engine/rulesets/newest.js';
import { makeRuleset } from '../../dist/lib/engine/rulesets/ruleset.js';

export const RULESET = makeRuleset(NEWEST, REEF.species);

/** A sound definition, with the game's defaults filled in. */
export const complete = (definition) => readDefinition(definition, RULESET).value;
