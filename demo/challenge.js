import { wholeNumber } from '../dist/lib/config/number-readers.js';
import { SETTINGS } from '../dist/lib/config/settings.js';
import { readValue } from '../dist/lib/config/values.js';

export const SHARE_URL = `${location.href.replace(/[?#].*/, '')}?seed={seed}&beat={score}`;

const parameter = (name, reader) => readValue(name, reader, new URLSearchParams(location.search).get(name)).value;

/** What the page's address asks for. Whatever is missing or junk is undefined. */
export const challenge = {
  seed: parameter('seed', SETTINGS.seed.reader),
  beat: parameter('beat', wholeNumber(-1_000_000, 1_000_000)),
};

/** Makes beating the score the round's target, so that it shows all through play and decides the result. */
export function challengeRules() {
  const { beat } = challenge;
  if (beat === undefined) return {};
  // No target is under 1, so a score below zero can be beaten by a round that is not won.
  return { winScore: Math.min(Math.max(1, beat + 1), 1_000_000), messages: beat < 0 ? { lose: 'TIME’S UP' } : {} };
}

function verdict(score, beat) {
  const points = beat.toLocaleString('en');
  if (score === beat) return `A tie with the challenge of ${points}.`;
  return score > beat ? `You beat the challenge of ${points}!` : `The challenge of ${points} still stands.`;
}

/** Slotted content that shows the score to beat, and after each round of `game` whether it was beaten. */
export function challengeNotes(game) {
  if (challenge.seed === undefined || challenge.beat === undefined) return [];
  const notes = ['intro', 'win', 'lose'].map((slot) => Object.assign(document.createElement('p'), { slot }));
  const [intro, ...endings] = notes;
  intro.textContent = `Score to beat: ${challenge.beat.toLocaleString('en')}`;
  game.addEventListener('gameover', ({ detail }) => {
    for (const ending of endings)
      ending.textContent = detail.seed === challenge.seed ? verdict(detail.score, challenge.beat) : '';
  });
  return notes;
}
