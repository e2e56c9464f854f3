import '../deep-sea/element.js';
import { FishingTime } from '../index.js';

const COLOURS = ['sky', 'water', 'boat', 'accent', 'panel', 'text'];
const STYLES: Readonly<Record<string, string>> = {
  ...Object.fromEntries(COLOURS.map((name) => [name, 'color'])),
  font: 'font-family',
  radius: 'border-radius',
};
const EVENTS = ['catch', 'escape', 'score', 'gameover', 'statechange'] as const;
const COMMANDS = ['start', 'pause', 'resume', 'reset'] as const;

const game = new FishingTime();
// Only the game's own attributes: anyone can write this page's address, and must not get to set `onclick`.
const attributes = [...FishingTime.observedAttributes, 'lang'];

for (const [typed, value] of new URLSearchParams(location.search)) {
  // Editors often escape the address once too often.
  const name = typed
    .replace(/^(amp;)+/, '')
    .trim()
    .toLowerCase()
    .replaceAll('_', '-');
  if (attributes.includes(name)) game.setAttribute(name, value);
  else if (name === 'deep-sea' && !/^(false|no|off|0)$/i.test(value))
    game.append(document.createElement('fishing-deep-sea'));
  else if (Object.hasOwn(STYLES, name)) {
    // A colour's # would end the query, so it may be left out. Nothing may be left for the browser to substitute later.
    const css = [value, `#${value}`, `${value}px`].find(
      (each) => CSS.supports(STYLES[name]!, each) && !/(var|env|attr|if)\(|\\/i.test(each),
    );
    if (css) game.style.setProperty(`--fishing-time-${name}`, css);
    else console.warn(`<fishing-time>: ${name}="${value}" should be a CSS ${STYLES[name]}. Using the default.`);
  }
}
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
