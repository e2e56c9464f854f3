// Writes the content of posts, and reads what becomes of it.
import { toStored } from '../../../src/integrations/wordpress/editor/stored-text.js';

/** As the snippet builder writes a value. */
const encode = (text) => text.replace(/["[\]<>&]/g, (character) => `&#${character.charCodeAt(0)};`);
const shortcodeAttributes = (values) =>
  Object.entries(values)
    .map(([name, value]) => `${name}="${encode(value)}"`)
    .join(' ');
export const shortcode = (settings, catches = []) =>
  `[fishing-time ${shortcodeAttributes(settings)}]${catches.map((each) => `[fishing-species ${shortcodeAttributes(each)}]`).join('')}[/fishing-time]`;

const stored = (_, value) => toStored(value);
const unicodeEscapes = (text) =>
  [...text.replace('\\', '')].map((each) => `\\u00${each.charCodeAt(0).toString(16)}`).join('');
/** As the editor writes a block. */
export const block = (settings, catches = []) =>
  `<!-- wp:fishing-time/game ${JSON.stringify({ settings, catches }, stored).replace(/--|[<>&]|\\"/g, unicodeEscapes)} /-->`;

export const paragraph = (html) => `<!-- wp:paragraph --><p>${html}</p><!-- /wp:paragraph -->`;
export const shortcodeBlock = (text) => `<!-- wp:shortcode -->${text}<!-- /wp:shortcode -->`;

/** Runs in a page: each game's attributes and children in a post's HTML, and the text round the games. */
export function gamesIn(html) {
  const post = new DOMParser().parseFromString(html, 'text/html').querySelector('.entry-content');
  const attributes = (element) => Object.fromEntries([...element.attributes].map(({ name, value }) => [name, value]));
  const games = [...post.querySelectorAll('fishing-time')].map((game) => ({
    attributes: attributes(game),
    catches: [...game.querySelectorAll('fishing-species')].map(attributes),
    slots: Object.fromEntries(
      [...game.querySelectorAll('[slot]')].map((each) => [each.slot, each.getAttribute('src') ?? each.textContent]),
    ),
    link: game.querySelector('a')?.getAttribute('href') ?? null,
    tags: [...game.querySelectorAll('*')].map(({ localName }) => localName).join(' '),
  }));
  for (const game of post.querySelectorAll('fishing-time')) game.remove();
  return { games, text: post.textContent.replace(/\s+/g, ' ').trim() };
}
