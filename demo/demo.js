import { connectChoices } from './choices.js';
import { copyOnClick } from './copy.js';
import { connectInvitation } from './invitation.js';
import './app/offline.js';

const LOG_LINES = 60;
const $ = (selector) => document.querySelector(selector);
const game = $('#game');
const log = $('#log');

for (const type of ['statechange', 'gamestart', 'catch', 'escape', 'score', 'gameover', 'voyageover']) {
  game.addEventListener(type, ({ detail }) => {
    const line = document.createElement('li');
    line.append(Object.assign(document.createElement('b'), { textContent: type }), ` ${JSON.stringify(detail)}`);
    log.prepend(line);
    log.children[LOG_LINES]?.remove();
  });
}

connectChoices(game, $('#choices'));
connectInvitation(game);
copyOnClick($('#copy'), $('#snippet'), $('#copied'));

// So that Space starts a round at once. On a phone it would only leave a focus ring round the game.
if (!matchMedia('(pointer: coarse)').matches) game.updateComplete.then(() => game.focus());
