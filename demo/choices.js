import { challenge, challengeNotes, challengeRules } from './challenge.js';
import { recall, remember } from './remembered.js';

/** Lets the chips of `form` set the game's place, theme and sea. */
export function connectChoices(game, form) {
  const { place, theme, sea } = form.elements;
  const nextRound = form.querySelector('#next-round');
  const notes = challengeNotes(game);
  const inRound = () => game.state === 'playing' || game.state === 'paused';
  // A voyage visits every place, so only the challenge of a round is tied to one.
  const tiedToPlace = () => sea.value === 'challenge' && challenge.voyage === undefined;

  /** The rules apply from the next round. */
  function setRules() {
    const challenged = sea.value === 'challenge';
    if (tiedToPlace()) place.value = challenge.place;
    const seed = challenged ? challenge.seed : { daily: 'daily' }[sea.value];
    const usual = { seed, place: place.value, winScore: undefined, messages: undefined };
    Object.assign(game, usual, challenged && challengeRules());
  }

  /** The notes wait for the next round too, because one in play is still in its old sea. */
  function showNotes() {
    if (sea.value === 'challenge') game.append(...notes);
    else for (const note of notes) note.remove();
    nextRound.hidden = true;
  }

  form.addEventListener('change', ({ target }) => {
    // A challenge belongs to its link.
    if (target.value !== 'challenge') remember(target.name, target.value);
    if (target.name === 'theme') return game.setAttribute('theme', theme.value);
    if (target.name === 'place' && tiedToPlace()) sea.value = 'new';
    setRules();
    if (inRound()) nextRound.hidden = false;
    else {
      game.reset();
      showNotes();
    }
  });
  game.addEventListener('statechange', ({ detail }) => detail.state === 'ready' && showNotes());
  game.addEventListener('gamestart', showNotes);

  // A value that is no longer on offer selects nothing, which leaves the default.
  for (const name of ['place', 'theme', 'sea']) form.elements[name].value = recall()[name];
  game.setAttribute('theme', theme.value);
  const chip = form.querySelector('#challenge');
  if (challenge.seed === undefined) chip.remove();
  else {
    chip.hidden = false;
    sea.value = 'challenge';
  }
  setRules();
  showNotes();
}
