import { oneOf } from '../config/readers.js';
import { buildRoster } from '../config/roster.js';
import { readSetting, RULE_NAMES, type RuleName, type SettingInputs, type SettingValues } from '../config/settings.js';
import { readValue, valueOrThrow } from '../config/values.js';
import type { Species } from '../content/species.js';
import { FIELD_IDS, type Field, type FieldId } from './fields.js';
import type { Ruleset } from './rulesets/ruleset.js';

export interface RuleOptions extends Readonly<Partial<Pick<SettingInputs, RuleName>>> {
  readonly seed: string | number;
  readonly field?: FieldId;
}

/** All that decides one round besides its inputs. */
export interface Rules extends Readonly<Pick<SettingValues, Exclude<RuleName, 'roster' | 'species'>>> {
  readonly ruleset: Ruleset;
  readonly field: Field;
  readonly roster: readonly Species[];
}

/** Throws a RangeError for an option that cannot be read: a server must not check a round by rules it did not mean. */
export function readRules(options: RuleOptions, ruleset: Ruleset): Rules {
  const entries = RULE_NAMES.map((name) => [name, valueOrThrow(readSetting(name, options[name]))]);
  const { roster, species, ...values } = Object.fromEntries(entries) as Pick<SettingValues, RuleName>;
  if (!values.seed) throw new RangeError('A seed is required');
  const field = ruleset.fields[valueOrThrow(readValue('field', oneOf(...FIELD_IDS), options.field)) ?? 'desktop'];
  return { ...values, ruleset, field, roster: buildRoster(roster, species, ruleset) };
}
