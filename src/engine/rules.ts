import { oneOf } from '../config/readers.js';
import type { Roster } from '../config/roster.js';
import { readSetting, RULE_NAMES, type RuleName, type SettingInputs, type SettingValues } from '../config/settings.js';
import { readValue, valueOrThrow } from '../config/values.js';
import { FIELD_IDS, type Field, type FieldId } from './fields.js';
import type { Mechanics, Ruleset } from './rulesets/ruleset.js';

export interface RuleOptions extends Readonly<Partial<Pick<SettingInputs, RuleName>>> {
  readonly seed: string | number;
  readonly field?: FieldId;
}

/** All that decides one round besides its inputs. */
export interface Rules extends Readonly<Pick<SettingValues, Exclude<RuleName, 'roster' | 'species'>>>, Roster {
  readonly ruleset: Mechanics;
  readonly field: Field;
}

/**
 * Throws a RangeError for an option that cannot be read: a server must not check a round by rules it did not mean.
 * A species that cannot be read is skipped with a warning, as it is on the page.
 */
export function readRules(options: RuleOptions, ruleset: Ruleset): Rules {
  // Each version reads the roster in its own way.
  const names = RULE_NAMES.filter((name) => name !== 'roster');
  const entries = names.map((name) => [name, valueOrThrow(readSetting(name, options[name]))]);
  const { species, ...values } = Object.fromEntries(entries) as Pick<SettingValues, (typeof names)[number]>;
  if (!values.seed) throw new RangeError('A seed is required');
  const field = ruleset.fields[valueOrThrow(readValue('field', oneOf(...FIELD_IDS), options.field)) ?? 'desktop'];
  const { roster, warnings } = ruleset.readRoster(options.roster, species, ruleset);
  const rules = { ...values, ruleset, field, roster, warnings };
  if (!(values.stars[0]! <= values.winScore)) return rules;
  const warning = `stars="${values.stars.join(' ')}" should be above win-score="${values.winScore}". Using the default.`;
  return { ...rules, stars: [], warnings: [...warnings, warning] };
}
