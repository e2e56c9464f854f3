import { TEXT_SLOTS, withTitle } from '../../integrations/iframe/query.js';
import type { Fields } from '../design/design.js';
import type { Game } from '../design/game.js';

const NAMED: Fields = { '&': '&amp;', '<': '&lt;', '>': '&gt;', '"': '&quot;' };

export const entity = (character: string): string => NAMED[character] ?? `&#${character.codePointAt(0)};`;

/** The result is ASCII, so that a page in any encoding shows it alike. */
export const escapeHtml = (text: string): string => text.replace(/[&<>"]|[^ -~]/gu, entity);

export function spell(fields: Fields, escape = escapeHtml): string {
  return Object.entries(fields)
    .map(([name, value]) => ` ${name}="${escape(value)}"`)
    .join('');
}

/** A span, because a CMS may put the game in a paragraph, which a `<p>` would end. */
function slot(name: string, content: Fields): string {
  const href = content[`${name}-link`];
  const words = escapeHtml(content[name] ?? href ?? '');
  // The shop opens in the whole window, and not inside the game's frame.
  return words && `<span slot="${name}">${href ? `<a${spell({ href, target: '_top' })}>${words}</a>` : words}</span>`;
}

/** The game's element, without the scripts. */
export function element({ attributes, styles, content, packs, catches }: Game): string {
  const { title, logo, 'logo-alt': alt = '' } = content;
  const style = Object.entries(styles)
    .map(([name, value]) => `--fishing-time-${name}: ${value}`)
    .join('; ');
  const messages = title && withTitle(attributes.messages, title);
  const children = [
    ...packs.map((pack) => `<fishing-${pack}></fishing-${pack}>`),
    ...catches.map((fields) => `<fishing-species${spell(fields)}></fishing-species>`),
    logo && `<img${spell({ slot: 'logo', src: logo, alt })}>`,
    ...TEXT_SLOTS.map((name) => slot(name, content)),
    '<noscript>This game needs JavaScript.</noscript>',
  ].filter(Boolean);
  const all = { ...attributes, ...(messages && { messages }), ...(style && { style }) };
  return `<fishing-time${spell(all)}>\n  ${children.join('\n  ')}\n</fishing-time>`;
}
