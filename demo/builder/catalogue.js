import { readFields } from '../../dist/lib/config/definition.js';
import { changedBy, complete } from '../../dist/lib/config/own-species.js';
import { REEF } from '../../dist/lib/content/reef/index.js';
import { NEWEST } from '../../dist/lib/engine/rulesets/newest.js';
import { makeRuleset } from '../../dist/lib/engine/rulesets/ruleset.js';

const RULESET = makeRuleset(NEWEST, REEF.species);

/** Reads one catch as the game does. Gives its value, or the problem with one field. */
export function readSpecies(definition) {
  const fields = readFields(definition);
  if (fields.problem) return fields;
  return complete(fields.value, changedBy(fields.value, RULESET.species), RULESET);
}

/** The fields that a catch has unless it says otherwise. */
export const usualFields = (points) => RULESET.defaultsFor({ points });
