import { readSetting, SETTING_NAMES } from '../../config/settings.js';
import { attributeName } from '../../config/values.js';
import { readPicture } from '../shared/addresses.js';
import { readLook, STYLES } from '../shared/look.js';
import { PACK_SWITCHES, packsFor } from '../shared/packs.js';

export const ATTRIBUTES = [...SETTING_NAMES.map(attributeName), 'lang'];
export const REWARDS = ['win', 'win-2', 'win-3'];
export const TEXT_SLOTS = ['intro', ...REWARDS, 'lose'];

// Anyone can write this page's address. They get to choose words and pictures, but never `onclick`, a link or markup.
const NAMES = [...ATTRIBUTES, ...Object.keys(STYLES), ...PACK_SWITCHES, ...TEXT_SLOTS, 'title', 'logo', 'logo-alt'];

/** The `messages` attribute, with a title among its texts. */
export function withTitle(messages: string | null | undefined, title: string): string {
  return JSON.stringify({ ...readSetting('messages', messages).value, title });
}

function understand(query: string): URLSearchParams {
  const understood = new URLSearchParams();
  for (const [typed, value] of new URLSearchParams(query.replaceAll('&#038;', '&'))) {
    // Editors often escape the address once too often.
    const name = typed
      .replace(/^(amp;)+/, '')
      .trim()
      .toLowerCase()
      .replaceAll('_', '-');
    if (NAMES.includes(name)) understood.set(name, value);
  }
  return understood;
}

function setStyle(game: HTMLElement, name: string, typed: string): void {
  const { value, problem } = readLook(name, typed);
  if (problem) console.warn(`<fishing-time>: ${problem.message}. Using the default.`);
  else game.style.setProperty(`--fishing-time-${name}`, value);
}

/** Sets a game up from a query string. Returns the part of it that a player may pass on, which has no reward's text. */
export function applyQuery(game: HTMLElement, query: string): URLSearchParams {
  const given = understand(query);
  const text = (name: string): string => given.get(name)?.trim() ?? '';
  const add = (tag: string, properties = {}): void =>
    game.append(Object.assign(game.ownerDocument.createElement(tag), properties));

  for (const [name, value] of given) {
    if (ATTRIBUTES.includes(name)) game.setAttribute(name, value);
    else if (Object.hasOwn(STYLES, name)) setStyle(game, name, text(name));
    else if (TEXT_SLOTS.includes(name) && text(name)) add('span', { slot: name, textContent: text(name) });
  }
  if (text('title')) game.setAttribute('messages', withTitle(given.get('messages'), text('title')));
  const src = text('logo') && readPicture('logo', text('logo')).value;
  if (src) add('img', { slot: 'logo', src, alt: text('logo-alt') });
  for (const pack of packsFor(Object.fromEntries(given))) add(`fishing-${pack}`);

  for (const name of REWARDS) given.delete(name);
  return given;
}
