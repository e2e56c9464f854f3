// Writes a design as code to paste.
const NAMED = { '&': '&amp;', '<': '&lt;', '>': '&gt;', '"': '&quot;' };
const entity = (character) => NAMED[character] ?? `&#${character.charCodeAt(0)};`;
const escapeHtml = (text) => `${text}`.replace(/[&<>"]/g, entity);
// WordPress ends a shortcode at a bracket, and takes a backslash in it for an escape.
const escapeShortcode = (text) => `${text}`.replace(/[&<>"[\]\\]/g, entity);

/** A tall frame on a phone and a wide one elsewhere. The attributes serve where a CMS strips the style. */
const FRAME = {
  title: 'Fishing Time',
  width: '100%',
  height: 540,
  style: 'height: auto; aspect-ratio: 16 / 9; min-height: min(480px, 90vh); max-height: 100vh; border: 0',
  allow: 'fullscreen; gamepad; web-share; clipboard-write',
};

/** Or the text for a win would show until the script arrives. */
const HIDE_SLOTS = '<style>fishing-time:not(:defined) > [slot] { display: none }</style>';

const spell = (fields, write) => Object.entries(fields).map(write).join('');
const tag = (name, fields) =>
  `<${name}${spell(fields, ([key, value]) => (value === true ? ` ${key}` : ` ${key}="${escapeHtml(value)}"`))}>`;
const code = (name, fields) => `[${name}${spell(fields, ([key, value]) => ` ${key}="${escapeShortcode(value)}"`)}]`;
const flat = ({ attributes, styles, deepSea }) => ({ ...attributes, ...styles, ...(deepSea && { 'deep-sea': true }) });

function paragraph(slot, text, href) {
  const words = text && escapeHtml(text);
  return words && `<p slot="${slot}">${href ? `${tag('a', { href })}${words}</a>` : words}</p>`;
}

/** The game's element, without the scripts. */
export function element({ attributes, styles, slots, deepSea, catches }) {
  const style = spell(styles, ([name, value]) => `--fishing-time-${name}: ${value}; `).slice(0, -2);
  const children = [
    deepSea && '<fishing-deep-sea></fishing-deep-sea>',
    ...catches.map((fields) => `${tag('fishing-species', fields)}</fishing-species>`),
    slots.logo && tag('img', { slot: 'logo', src: slots.logo, alt: slots['logo-alt'] ?? '' }),
    paragraph('intro', slots.intro),
    paragraph('win', slots.win, slots['win-link']),
    paragraph('lose', slots.lose),
    'Fishing Time needs JavaScript.',
  ].filter(Boolean);
  const content = children.length > 1 ? `\n  ${children.join('\n  ')}\n` : children[0];
  return `${tag('fishing-time', { ...attributes, ...(style && { style }) })}${content}</fishing-time>`;
}

export const SNIPPETS = {
  html(design, host) {
    const files = design.deepSea ? ['fishing-time.js', 'deep-sea.js'] : ['fishing-time.js'];
    const scripts = files.map((file) => `${tag('script', { src: host + file, defer: true })}</script>`);
    return [HIDE_SLOTS, ...scripts, element(design)].join('\n');
  },

  iframe(design, host) {
    const query = new URLSearchParams(flat(design));
    if (design.catches.length) query.set('species', JSON.stringify(design.catches));
    return `${tag('iframe', { src: `${host}embed.html${query.size ? `?${query}` : ''}`, ...FRAME })}</iframe>`;
  },

  shortcode(design) {
    const catches = design.catches.map((fields) => code('fishing-species', fields));
    return `${code('fishing-time', { ...flat(design), ...design.slots })}${catches.join('')}[/fishing-time]`;
  },
};
