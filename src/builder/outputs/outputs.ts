import { PACK_SCRIPTS, switchesFor } from '../../integrations/shared/packs.js';
import { isUpload, type Fields } from '../design/design.js';
import { LINK_FIELDS, PICTURE_FIELDS, type Game } from '../design/game.js';
import { elementFor } from '../design/reopen.js';
import { element, entity, escapeHtml, spell } from './markup.js';
import { prizeLinkCss } from './prize-link.js';

export type Format = 'page' | 'snippet' | 'iframe' | 'shortcode';

const USUAL_TITLE = 'Fishing Time';
const FULL_WINDOW = 'html,body,fishing-time{height:100%;margin:0}';

/** A tall frame on a phone and a wide one elsewhere. The attributes serve where a CMS strips the style. */
const FRAME = {
  width: '100%',
  height: '540',
  style: 'height: auto; aspect-ratio: 16 / 9; min-height: min(480px, 90vh); max-height: 100vh; border: 0',
  allow: 'fullscreen; gamepad; web-share; clipboard-write',
};

const scriptsOf = ({ packs }: Game): (keyof typeof CARRIED.scripts)[] => [
  'fishing-time',
  ...packs.map((pack) => PACK_SCRIPTS[pack]),
];
const inline = (code: string): string => `<script>${code}</script>`;
const carriedScripts = (game: Game): string[] => scriptsOf(game).map((name) => inline(CARRIED.scripts[name]));

function flat({ attributes, styles, content, packs }: Game): Fields {
  return { ...attributes, ...styles, ...switchesFor(packs), ...content };
}

function wholePage(game: Game, css: string, markup: string): string {
  return [
    '<!doctype html>',
    `<html${game.attributes.lang ? spell({ lang: game.attributes.lang }) : ''}>`,
    '<meta charset="utf-8">',
    '<meta name="viewport" content="width=device-width, initial-scale=1">',
    `<title>${escapeHtml(game.content.title ?? USUAL_TITLE)}</title>`,
    '<link rel="icon" href="data:,">',
    `<style>${CARRIED.placeholderCss}${css}</style>`,
    markup,
    ...carriedScripts(game),
    inline(CARRIED.finishedPage),
    '</html>',
  ].join('\n');
}

/** An address has no room for a picture, and the iframe page takes no link from one. */
function queryOf(game: Game): string {
  const fits = ([name, value]: [string, string]): boolean =>
    !LINK_FIELDS.includes(name) && !(PICTURE_FIELDS.includes(name) && isUpload(value));
  const query = new URLSearchParams(Object.entries(flat(game)).filter(fits));
  const catches = game.catches.map((fields) => Object.fromEntries(Object.entries(fields).filter(fits)));
  if (catches.length) query.set('species', JSON.stringify(catches));
  return `?${query}`.replace(/\?$/, '');
}

export function frameFor(game: Game, src: string): string {
  return `<iframe${spell({ src, title: game.content.title ?? USUAL_TITLE, ...FRAME })}></iframe>`;
}

export const WRITERS: Record<Format, (game: Game, host: string) => string> = {
  page: (game) => wholePage(game, FULL_WINDOW + prizeLinkCss(game), element(game)),

  snippet(game, host) {
    const scripts = scriptsOf(game).map((name) => `<script${spell({ src: `${host}${name}.js` })} defer></script>`);
    return [`<style>${CARRIED.placeholderCss}${prizeLinkCss(game)}</style>`, ...scripts, element(game)].join('\n');
  },

  iframe: (game, host) => frameFor(game, `${host}embed.html${queryOf(game)}`),

  shortcode(game) {
    // WordPress ends a shortcode at a bracket, and takes a backslash in it for an escape.
    const escape = (text: string): string => text.replace(/[&<>"[\]\\]/g, entity);
    const catches = game.catches.map((fields) => `[fishing-species${spell(fields, escape)}]`);
    return `[fishing-time${spell(flat(game), escape)}]${catches.join('')}[/fishing-time]`;
  },
};

/** An output as a page that runs by itself. It keeps no records, so that a rehearsal sets no best score. */
export function previewOf(format: Format, designed: Game): string {
  const game = { ...designed, attributes: { ...designed.attributes, storage: 'off' } };
  if (format === 'page') return WRITERS.page(game, '');
  if (format === 'iframe') return wholePage(game, FULL_WINDOW, elementFor(queryOf(game)).outerHTML);
  return wholePage(game, `body{margin:0}${format === 'snippet' ? prizeLinkCss(game) : ''}`, element(game));
}
