import './app/offline.js';
import { shareLink } from '../dist/lib/element/view/share-link.js';
import { challenge, challengeNotes, challengeRules, SHARE_URL } from './challenge.js';
import { copyOnClick } from './copy.js';
import { recall, remember } from './remembered.js';

const LOG_LINES = 60;
const $ = (selector) => document.querySelector(selector);
const game = $('#game');
const log = $('#log');
const { theme, sea } = $('#choices').elements;
const notes = challengeNotes(game);
const inRound = () => game.state === 'playing' || game.state === 'paused';

for (const type of ['statechange', 'catch', 'escape', 'score', 'gameover']) {
  game.addEventListener(type, ({ detail }) => {
    const line = document.createElement('li');
    line.append(Object.assign(document.createElement('b'), { textContent: type }), ` ${JSON.stringify(detail)}`);
    log.prepend(line);
    log.children[LOG_LINES]?.remove();
  });
}

/** The rules apply from the next round. The notes wait for it too, because a round in play is still its old sea. */
function showSea() {
  const challenged = sea.value === 'challenge';
  const seed = challenged ? challenge.seed : { daily: 'daily' }[sea.value];
  Object.assign(game, { seed, winScore: undefined, messages: undefined }, challenged && challengeRules());
  if (!inRound()) showNotes();
}

function showNotes() {
  if (sea.value === 'challenge') game.append(...notes);
  else for (const note of notes) note.remove();
  $('#next-round').hidden = true;
}

$('#choices').addEventListener('change', ({ target }) => {
  // A challenge belongs to its link.
  if (target.value !== 'challenge') remember(target.name, target.value);
  if (target.name === 'theme') return game.setAttribute('theme', theme.value);
  showSea();
  if (inRound()) $('#next-round').hidden = false;
  else game.reset();
});

game.addEventListener(
  'statechange',
  ({ detail }) => (detail.state === 'ready' || detail.previous === 'over') && showNotes(),
);

game.addEventListener('gameover', ({ detail }) => {
  $('#link').href = $('#link').textContent = shareLink(SHARE_URL, detail);
  $('#link-copied').textContent = '';
  $('#invitation').hidden = false;
});

game.setAttribute('share-url', SHARE_URL);
// A value that is no longer on offer selects nothing, which leaves the default.
theme.value = recall().theme;
sea.value = recall().sea;
game.setAttribute('theme', theme.value);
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
