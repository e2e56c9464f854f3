import './app/offline.js';
import { shareLink } from '../dist/lib/element/view/share-link.js';
import { challenge, challengeNotes, SHARE_URL } from './challenge.js';
import { copyOnClick } from './copy.js';

const LOG_LINES = 60;
const $ = (selector) => document.querySelector(selector);
const game = $('#game');
const log = $('#log');
const { theme, sea } = $('#choices').elements;
const notes = challengeNotes(game);

for (const type of ['statechange', 'catch', 'escape', 'score', 'gameover']) {
  game.addEventListener(type, ({ detail }) => {
    const line = document.createElement('li');
    line.append(Object.assign(document.createElement('b'), { textContent: type }), ` ${JSON.stringify(detail)}`);
    log.prepend(line);
    log.children[LOG_LINES]?.remove();
  });
}

function showSea() {
  const seed = { daily: 'daily', challenge: challenge.seed }[sea.value];
  if (seed) game.setAttribute('seed', seed);
  else game.removeAttribute('seed');
  if (sea.value === 'challenge') game.append(...notes);
  else for (const note of notes) note.remove();
}

$('#choices').addEventListener('change', ({ target }) => {
  if (target.name === 'theme') return game.setAttribute('theme', theme.value);
  showSea();
  // Or the choice would seem to do nothing until the next round.
  game.reset();
});

game.addEventListener('gameover', ({ detail }) => {
  $('#link').href = $('#link').textContent = shareLink(SHARE_URL, detail);
  $('#link-copied').textContent = '';
  $('#invitation').hidden = false;
});

game.setAttribute('share-url', SHARE_URL);
if (challenge.seed === undefined) $('#challenge').remove();
else {
  $('#challenge').hidden = false;
  sea.value = 'challenge';
}
showSea();
copyOnClick($('#copy'), $('#snippet'), $('#copied'));
copyOnClick($('#copy-link'), $('#link'), $('#link-copied'));

// So that Space starts a round at once. On a phone it would only leave a focus ring round the game.
if (!matchMedia('(pointer: coarse)').matches) game.updateComplete.then(() => game.focus());
