import { THEMES, type Theme } from '../content/place.js';
import type { SpeciesDefinition } from './definition.js';
import { seconds, twoScores, wholeNumber } from './number-readers.js';
import { flag, json, oneOf, pictureAddress, text } from './readers.js';
import { rosterReader } from './roster-reader.js';
import { attributeName, readValue, type Reader, type Reading, type Typed } from './values.js';
import { webAddress } from './web-address.js';
import type { Messages } from '../i18n/messages.js';

export type ProfileName = 'auto' | 'desktop' | 'mobile';

/** `Other` is what the property takes besides its own type and text. */
interface Setting<T, Other> {
  readonly default: T;
  readonly reader: Reader<T>;
  readonly alsoTakes?: Other;
}

function setting<T, Other = never>(fallback: NoInfer<T>, reader: Reader<T>): Setting<T, Other> {
  return { default: fallback, reader };
}

const storageName: Reader<string> = {
  allowed: text(128).allowed,
  // Whoever writes storage="false" does not want records kept under that name.
  read: (name) => (flag('').read(name) === false || name === 'none' ? 'off' : text(128).read(name)),
};

const idleSeconds: Reader<number> = {
  allowed: seconds(0, 86_400).allowed,
  read: (time) => (flag('').read(time) === false || time === 'never' ? 0 : seconds(0, 86_400).read(time)),
};

/** A copy, so that setting the same array again after changing it counts as a change. */
const definitions = json((value) => [value].flat() as readonly SpeciesDefinition[]);

/** The settings that are also options of `Round` and `verifyReplay`. */
const RULE_SETTINGS = {
  /** The length of a round in seconds, from 5 to 3600. */
  duration: setting(120, seconds(5, 3600)),
  /** The score that wins, from 1 to 1,000,000. */
  winScore: setting(500, wholeNumber(1, 1_000_000)),
  /** The scores for two and for three stars, such as `800 1200`. Without it, twice and three times `win-score`. */
  stars: setting<readonly number[]>([], twoScores(10_000_000)),
  /** Ends the round as soon as the target is reached. */
  endOnWin: setting(false, flag('end-on-win')),
  /** Up to 128 characters that decide the sea. `daily` is the same seed for everyone on a UTC date. Without one, each round has a new sea. */
  seed: setting<string, number>('', text(128)),
  /** Which built-in species swim: `classic`, `none`, or a list of their ids. `-id` leaves one out: `classic -jellyfish`. */
  roster: setting<string, readonly string[]>('classic', rosterReader),
  /** The host's own species, besides any `<fishing-species>` children: an array, or its JSON. */
  species: setting([], definitions),
};

/**
 * Everything that a host can set. The element's attributes and properties, the iframe page, the builder, the
 * WordPress plugin and the reference all follow from this table and its comments.
 */
export const SETTINGS = {
  ...RULE_SETTINGS,
  /** `desktop`, `mobile`, or `auto`, which is mobile when the game is small or the main pointer is a finger. */
  profile: setting<ProfileName>('auto', oneOf('auto', 'desktop', 'mobile')),
  /** A new player starts without sound. The mute button changes the property, and is remembered. */
  muted: setting(false, flag('muted')),
  /** The name under which this game keeps its records, or `off` to keep none. */
  storage: setting('default', storageName),
  /** Where the round is fished: `reef`; with the voyage pack also `kelp`, `ice` or `abyss`. */
  place: setting('reef', { allowed: 'the name of a place', read: (name) => name }),
  /** The time of day: `day`, `sunset` or `night`. */
  theme: setting<Theme>('day', oneOf(...THEMES)),
  /** A picture in place of the scenery. It covers the game, and the waterline lies near its top. */
  backdropSrc: setting('', pictureAddress),
  /** A picture that sits in the boat in place of the fisher. */
  mascotSrc: setting('', pictureAddress),
  /** For a kiosk: the seconds without input after which the start screen returns and a visitor's settings are forgotten. 0 is never. */
  idleReset: setting(0, idleSeconds),
  /** Texts that replace the game's own, by key: an object, or its JSON. */
  messages: setting(
    {},
    json<Messages>((value) => ({ ...value })),
  ),
  /** Whether the result screen has a Share button. */
  share: setting(true, flag('share')),
  /** The link to share, in which `{seed}` and `{score}` stand for the round's. Without it, the page's own, less its query and fragment. */
  shareUrl: setting('', webAddress),
};

export type SettingName = keyof typeof SETTINGS;
export type RuleName = keyof typeof RULE_SETTINGS;
export type SettingValues = { [Name in SettingName]: (typeof SETTINGS)[Name]['default'] };
export type SettingInputs = {
  [Name in SettingName]: Typed<SettingValues[Name] | (typeof SETTINGS)[Name]['alsoTakes']>;
};

export const SETTING_NAMES = Object.keys(SETTINGS) as readonly SettingName[];
export const RULE_NAMES = Object.keys(RULE_SETTINGS) as readonly RuleName[];

/** A blank gives the default. */
export function readSetting<Name extends SettingName>(name: Name, given: unknown): Reading<SettingValues[Name]> {
  const { reader, default: fallback } = SETTINGS[name] as Setting<SettingValues[Name], unknown>;
  const { value, problem } = readValue(attributeName(name), reader, given);
  return problem ? { problem } : { value: value ?? fallback };
}
