import '../../packs/deep-sea.js';
import { flag } from '../../config/readers.js';
import { FishingTime } from '../../index.js';
import { readStyle, STYLES } from './look.js';

const EVENTS = ['catch', 'escape', 'score', 'gameover', 'statechange'] as const;
const COMMANDS = ['start', 'pause', 'resume', 'reset'] as const;

const game = new FishingTime();
// Only the game's own attributes: anyone can write this page's address, and must not get to set `onclick`.
const attributes = [...FishingTime.observedAttributes, 'lang'];

// The # of a colour, or of an escaped &, turns the rest of the query into a fragment.
const query = (
  location.search + (location.search.endsWith('=') || location.hash.includes('=') ? location.hash : '')
).replaceAll('&#038;', '&');
const understood = new URLSearchParams();

for (const [typed, value] of new URLSearchParams(query)) {
  // Editors often escape the address once too often.
  const name = typed
    .replace(/^(amp;)+/, '')
    .trim()
    .toLowerCase()
    .replaceAll('_', '-');
  if ([...attributes, ...Object.keys(STYLES), 'deep-sea'].includes(name)) understood.set(name, value);
  if (attributes.includes(name)) game.setAttribute(name, value);
  else if (name === 'deep-sea' && flag(name).read(value.trim().toLowerCase()) !== false)
    game.append(document.createElement('fishing-deep-sea'));
  else if (Object.hasOwn(STYLES, name)) {
    const css = readStyle(name, value);
    if (css) game.style.setProperty(`--fishing-time-${name}`, css);
    else console.warn(`<fishing-time>: ${name}="${value}" should be a CSS ${STYLES[name]}. Using the default.`);
  }
}
// A friend should get this game, and its settings are all in the query. Whatever else is there stays private.
if (!game.shareUrl && location.protocol !== 'file:') game.shareUrl = `?${understood}`;
document.body.append(game);

for (const type of EVENTS) {
  // The parent's origin cannot be known here, and the details hold nothing private.
  game.addEventListener(
    type,
    ({ detail }) => parent !== window && parent.postMessage({ source: 'fishing-time', type, detail }, '*'),
  );
}

addEventListener('message', ({ source, data }: MessageEvent<{ target?: unknown; command?: unknown } | null>) => {
  const command = COMMANDS.find((name) => name === data?.command);
  if (source === parent && data?.target === 'fishing-time' && command) game[command]();
});
