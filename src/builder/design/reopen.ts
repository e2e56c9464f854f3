import { readSetting } from '../../config/settings.js';
import { STYLES } from '../../integrations/shared/look.js';
import { PACK_SCRIPTS, switchesFor, type PackName } from '../../integrations/shared/packs.js';
import { applyQuery, ATTRIBUTES, TEXT_SLOTS } from '../../integrations/iframe/query.js';
import { emptyDesign, fromSaved, isUpload, toSaved, type Design, type Fields, type Sheet } from './design.js';
import { PICTURE_FIELDS } from './game.js';

/** Such a document runs no script and loads no picture. */
const parse = (html: string): Document => new DOMParser().parseFromString(html, 'text/html');

const attributesOf = (element: Element): Fields =>
  Object.fromEntries([...element.attributes].map(({ name, value }) => [name, value]));

function sheetOf(all: Fields): Sheet {
  const sheet: Sheet = { fields: {}, pictures: {} };
  for (const [name, value] of Object.entries(all)) {
    if (PICTURE_FIELDS.includes(name) && isUpload(value)) sheet.pictures[name] = { original: value };
    else if (value) sheet.fields[name] = value;
  }
  return sheet;
}

/** The title and the products come out of the attributes that carry them, and back into their own fields. */
function designOf({ messages, species, ...fields }: Fields, catches: readonly Fields[]): Design {
  const { title, ...texts } = readSetting('messages', messages).value ?? {};
  if (typeof title === 'string') fields.title = title;
  if (Object.keys(texts).length) fields.messages = JSON.stringify(texts);
  const listed = (readSetting('species', species).value ?? []).map((each) =>
    Object.fromEntries(Object.entries({ ...each }).map(([name, value]) => [name, [value as string].flat().join(' ')])),
  );
  return fromSaved(toSaved({ ...emptyDesign(), ...sheetOf(fields), products: [...listed, ...catches].map(sheetOf) }));
}

function fromElement(game: HTMLElement, host: string): Design {
  const inside = (selector: string, name: string): string => game.querySelector(selector)?.getAttribute(name) ?? '';
  const fields: Fields = { host, logo: inside('[slot=logo]', 'src'), 'logo-alt': inside('[slot=logo]', 'alt') };
  for (const name of ATTRIBUTES) if (game.hasAttribute(name)) fields[name] = game.getAttribute(name) || 'true';
  for (const name of Object.keys(STYLES)) fields[name] = game.style.getPropertyValue(`--fishing-time-${name}`);
  const packs = (Object.keys(PACK_SCRIPTS) as PackName[]).filter((pack) => game.querySelector(`fishing-${pack}`));
  Object.assign(fields, switchesFor(packs));
  for (const slot of TEXT_SLOTS) {
    fields[slot] = game.querySelector(`[slot=${slot}]`)?.textContent ?? '';
    fields[`${slot}-link`] = inside(`[slot=${slot}] a`, 'href');
  }
  return designOf(fields, [...game.querySelectorAll('fishing-species')].map(attributesOf));
}

/** The game that the iframe page makes of a query. */
export function elementFor(query: string): HTMLElement {
  const game = parse('').createElement('fishing-time');
  applyQuery(game, query);
  return game;
}

function fromShortcode(text: string): Design {
  const tags = [...text.matchAll(/\[fishing-(?:time|species)([^\]]*)\]/g)];
  const [game = {}, ...catches] = tags.map(([, rest]) => attributesOf(parse(`<p ${rest}>`).body.firstElementChild!));
  return designOf(game, catches);
}

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    throw new Error('That saved design is damaged or cut short.');
  }
}

/** Reads a saved design, or any of the outputs. It throws an error whose message is for the owner. */
export function reopen(text: string): Design {
  if (/^\s*\{/.test(text)) return fromSaved(parseJson(text.trim()));
  const page = parse(text);
  const game = page.querySelector('fishing-time');
  const script = page.querySelector('script[src$="fishing-time.js"]')?.getAttribute('src');
  if (game) return fromElement(game, script?.replace(/[^/]*$/, '') ?? '');
  const address = page.querySelector('iframe')?.getAttribute('src') ?? text.trim();
  const [, host, query = ''] = /^(\S*?)embed\.html(\?.*)?$/.exec(address) ?? [];
  if (host !== undefined) return fromElement(elementFor(query), host);
  if (/\[fishing-time[^\]]*\]/.test(text)) return fromShortcode(text);
  throw new Error('There is no game in that. Open a saved design, or a page or code that the builder made.');
}
