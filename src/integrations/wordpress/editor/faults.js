// What the game, or the plugin's PHP, would refuse in a block. Each message is that of the reader that refuses it.
import { FIELD_READERS, readFields } from '../../../../dist/lib/config/definition.js';
import { changedBy, complete } from '../../../../dist/lib/config/own-species.js';
import { readSetting, SETTING_NAMES } from '../../../../dist/lib/config/settings.js';
import { attributeName, readValue } from '../../../../dist/lib/config/values.js';
import { DEEP_SEA } from '../../../../dist/lib/content/deep-sea/index.js';
import { checkWinnable } from '../../../../dist/lib/element/setup/check-round.js';
import { usableMessages } from '../../../../dist/lib/element/setup/host-messages.js';
import { readRules } from '../../../../dist/lib/engine/rules.js';
import { en as VOYAGE_TEXTS } from '../../../../dist/lib/voyage/languages/en.js';
import { readLink, readPicture } from '../../../../dist/lib/integrations/shared/addresses.js';
import { readLook, STYLES } from '../../../../dist/lib/integrations/shared/look.js';
import { hasVoyage, placeOf, readPlace, rulesetOf } from './places.js';
import { toTyped } from './stored-text.js';

const each = (names, make) => Object.fromEntries(names.map((name) => [attributeName(name), make(name)]));

const SETTING_CHECKS = {
  ...each(SETTING_NAMES, (name) => (_, typed) => readSetting(name, typed)),
  ...each(Object.keys(STYLES), () => readLook),
  ...each(['logo', 'backdrop-src', 'mascot-src'], () => readPicture),
  ...each(['win-link', 'win-2-link', 'win-3-link'], () => readLink),
  place: readPlace,
};
const CATCH_CHECKS = {
  ...each(Object.keys(FIELD_READERS), (field) => (name, typed) => readValue(name, FIELD_READERS[field], typed)),
  src: readPicture,
};

/** Plain text with no blanks, as the PHP passes it on. */
function asTyped(values) {
  const entries = Object.entries(values ?? {}).map(([name, value]) => [name, `${toTyped(value ?? '')}`.trim()]);
  return Object.fromEntries(entries.filter(([, text]) => text));
}

function refusals(typed, checks) {
  const problems = Object.entries(typed).flatMap(([name, text]) => checks[name]?.(name, text).problem ?? []);
  return Object.fromEntries(problems.map(({ field, message }) => [field, `${message}.`]));
}

function catchFaults(typed, builtIns, ruleset) {
  const faults = refusals(typed, CATCH_CHECKS);
  if (Object.keys(faults).length) return faults;
  // The blank `src` makes it ask for a picture.
  const { value: fields, problem: unreadable } = readFields({ src: '', ...typed });
  const problem = unreadable ?? complete(fields, changedBy(fields, builtIns), ruleset).problem;
  return problem ? { [problem.field]: `${problem.message}.` } : {};
}

/** `species` are those besides the place's. */
function settingFaults(typed, species, ruleset) {
  const faults = refusals(typed, SETTING_CHECKS);
  // As in the game, a refused value gives way to the default.
  const values = Object.fromEntries(
    SETTING_NAMES.map((name) => [name, readSetting(name, typed[attributeName(name)]).value]),
  );
  const packTexts = hasVoyage(typed) ? [{ en: VOYAGE_TEXTS }] : [];
  usableMessages(values.messages ?? {}, packTexts, (message) => (faults.messages ??= message));
  const rules = readRules({ ...values, species, seed: 'any' }, ruleset);
  const lowStars = rules.warnings.find((warning) => warning.startsWith('stars='));
  if (lowStars) faults.stars ??= lowStars;
  checkWinnable(rules, (message) => (faults[rules.roster.length ? 'win-score' : 'roster'] ??= message));
  return faults;
}

/** The messages by the names of their fields: one object for the settings, and one for each catch. */
export function findFaults(settings, catches) {
  const [typed, definitions] = [asTyped(settings), catches.map(asTyped)];
  const fromPacks = settings['deep-sea'] ? DEEP_SEA : [];
  const ruleset = rulesetOf(placeOf(typed));
  return {
    settings: settingFaults(typed, [...definitions, ...fromPacks], ruleset),
    catches: definitions.map((definition) => catchFaults(definition, [...ruleset.species, ...fromPacks], ruleset)),
  };
}
