import { readFields } from '../../config/definition.js';
import { complete } from '../../config/own-species.js';
import { readSetting, SETTING_NAMES, SETTINGS } from '../../config/settings.js';
import { attributeName, type Reading } from '../../config/values.js';
import { NEWEST } from '../../engine/rulesets/newest.js';
import { readLink, readPicture } from '../../integrations/shared/addresses.js';
import { readLook, STYLES } from '../../integrations/shared/look.js';
import { packsFor, type PackName } from '../../integrations/shared/packs.js';
import { REWARDS, TEXT_SLOTS } from '../../integrations/iframe/query.js';
import { chosenOf, type Design, type Fields, type Sheet } from './design.js';

export const PICTURE_FIELDS = ['src', 'logo', 'backdrop-src', 'mascot-src'];
export const LINK_FIELDS = REWARDS.map((slot) => `${slot}-link`);
const PRODUCT_FIELDS = ['name', 'points', 'emoji', 'rarity', 'size', 'lanes', 'seconds', 'facing'];

/** All of a design that the game accepts and that differs from its defaults. Every output is written from this. */
export interface Game {
  readonly attributes: Fields;
  readonly styles: Fields;
  /** The title, the logo, and each slot's text and link. */
  readonly content: Fields;
  readonly packs: readonly PackName[];
  readonly catches: readonly Fields[];
}

export type Report = (sheet: Sheet, field: string, message: string) => void;
type Read = (field: string, typed: string) => Reading<string>;

const asTyped: Read = (_, value) => ({ value });

const readAttribute: Read = (field, typed) => {
  const name = SETTING_NAMES.find((each) => attributeName(each) === field)!;
  const { value, problem } = readSetting(name, typed);
  if (problem) return { problem };
  if (value === SETTINGS[name].default) return { value: '' };
  if (typeof value !== 'object') return { value: `${value}` };
  return { value: name === 'stars' ? Object.values(value).join(' ') : JSON.stringify(value) };
};

function readSheet(sheet: Sheet, names: readonly string[], read: Read, report: Report): Fields {
  const entries = names.map((name): [string, string] => {
    const picture = sheet.pictures[name];
    if (picture) return [name, chosenOf(picture)];
    const typed = sheet.fields[name]?.trim();
    const reader = PICTURE_FIELDS.includes(name) ? readPicture : LINK_FIELDS.includes(name) ? readLink : read;
    const { value = '', problem } = typed ? reader(name, typed) : { value: '' };
    if (problem) report(sheet, name, problem.message);
    return [name, value];
  });
  return Object.fromEntries(entries.filter(([, value]) => value));
}

function readCatch(product: Sheet, report: Report): Fields[] {
  const given = readSheet(product, [...PRODUCT_FIELDS, 'src'], asTyped, report);
  if (given.src) delete given.emoji;
  const { value, problem: unreadable } = readFields({ src: '', ...given });
  const problem = value ? complete(value, undefined, { ...NEWEST, species: [] }).problem : unreadable;
  if (!problem) return [given];
  report(product, problem.field, `${problem.message}, so this product is left out`);
  return [];
}

/** Reports each value that it leaves out, in the game's own words. */
export function readGame(design: Design, report: Report): Game {
  const attributes = {
    ...readSheet(design, SETTING_NAMES.map(attributeName), readAttribute, report),
    ...readSheet(design, ['lang'], asTyped, report),
  };
  return {
    attributes,
    styles: readSheet(design, Object.keys(STYLES), readLook, report),
    content: readSheet(design, ['title', 'logo', 'logo-alt', ...TEXT_SLOTS, ...LINK_FIELDS], asTyped, report),
    packs: packsFor({ ...design.fields, place: attributes.place }),
    catches: design.products.flatMap((product) => readCatch(product, report)),
  };
}
