import { shareLink } from '../dist/lib/element/view/share-link.js';
import { onTheWeb } from './app/offline.js';
import { challenge, verdict } from './challenge.js';
import { copyOnClick } from './copy.js';

const $ = (selector) => document.querySelector(selector);

/** After each round or voyage, makes the game's Share button and the page's card link to the same challenge. */
export function connectInvitation(game) {
  // The chips may have moved on by the time that a round ends.
  let place;
  game.addEventListener('gamestart', () => (place = game.place));
  game.addEventListener('statechange', () => ($('#verdict').textContent = ''));

  function invite(outcome, query, deals) {
    // A friend cannot open a file on this disk.
    if (!onTheWeb) return;
    game.shareUrl = `${location.origin}${location.pathname}?seed={seed}&${query}`;
    $('#link').href = $('#link').textContent = shareLink(game.shareUrl, outcome);
    $('#deals').textContent = deals;
    $('#link-copied').textContent = '';
    $('#invitation').hidden = false;
  }

  game.addEventListener('gameover', ({ detail }) => {
    const query = `beat={score}${place === 'reef' ? '' : `&place=${place}`}`;
    invite(detail, query, 'deals the same big fish at the same seconds, on any screen');
  });
  game.addEventListener('voyageover', ({ detail }) => {
    // A voyage's result has no slots, so this goes under the game.
    $('#verdict').textContent = verdict(detail, challenge.voyage);
    invite(detail, 'voyage={score}', 'sets sail on the same voyage');
  });
  copyOnClick($('#copy-link'), $('#link'), $('#link-copied'));
}
