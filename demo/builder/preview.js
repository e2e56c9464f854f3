import { element } from './snippets.js';

/** Long enough that a half-typed picture address is seldom fetched. */
const DELAY_MS = 250;
let timer;

/** Makes `game` match the very HTML that is offered for copying, except that it keeps no records. */
export function preview(game, design) {
  clearTimeout(timer);
  timer = setTimeout(() => {
    const template = Object.assign(document.createElement('template'), { innerHTML: element(design) });
    const model = template.content.firstElementChild;
    model.id = game.id;
    model.setAttribute('storage', 'off');
    for (const name of game.getAttributeNames()) if (!model.hasAttribute(name)) game.removeAttribute(name);
    for (const { name, value } of model.attributes)
      if (game.getAttribute(name) !== value) game.setAttribute(name, value);
    // Following a link here would lose the form.
    for (const link of model.querySelectorAll('a')) link.target = '_blank';
    if (game.innerHTML !== model.innerHTML) game.replaceChildren(...model.childNodes);
    // A round keeps the rules that it began with.
    if (game.state === 'paused') game.reset();
  }, DELAY_MS);
}
