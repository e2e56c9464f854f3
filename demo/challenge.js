import { wholeNumber } from '../dist/lib/config/number-readers.js';
import { oneOf } from '../dist/lib/config/readers.js';
import { SETTINGS } from '../dist/lib/config/settings.js';
import { readValue } from '../dist/lib/config/values.js';
import { dailySeed, today } from '../dist/lib/records/daily.js';

const DAY_MS = 86_400_000;

const parameter = (name, reader) => readValue(name, reader, new URLSearchParams(location.search).get(name)).value;
const beat = parameter('beat', wholeNumber(-1_000_000, 1_000_000));

/** What the page's address asks for. Whatever is missing or junk is undefined, but for the place. */
export const challenge = {
  seed: parameter('seed', SETTINGS.seed.reader),
  place: parameter('place', oneOf('reef', 'kelp', 'ice', 'abyss')) ?? 'reef',
  /** The score to beat in a round, or else on a voyage: the two do not compare. */
  beat,
  voyage: beat === undefined ? parameter('voyage', wholeNumber(-1e9, 1e9)) : undefined,
};

/** Makes beating the score the round's target, so that it shows all through play and decides the result. */
export function challengeRules() {
  if (beat === undefined) return {};
  // No target is under 1, so a score below zero can be beaten by a round that is not won.
  return { winScore: Math.min(Math.max(1, beat + 1), 1_000_000), messages: beat < 0 ? { lose: 'TIME’S UP' } : {} };
}

/** How an outcome stands against `target`, if it was played in the challenge's sea. */
export function verdict({ seed, score }, target) {
  if (target === undefined || seed !== challenge.seed) return '';
  const points = target.toLocaleString('en');
  if (score === target) return `A tie with the challenge of ${points}.`;
  return score > target ? `You beat the challenge of ${points}!` : `The challenge of ${points} still stands.`;
}

/** Today's daily voyage is only behind its own button. From midnight UTC, it is a seed like any other. */
function showWayToVoyage(intro, points) {
  const button = challenge.seed === dailySeed(today()) ? 'Daily voyage' : 'Set sail';
  intro.textContent = `Voyage to beat: ${points}. Choose Voyage, then ${button}.`;
  setTimeout(showWayToVoyage, DAY_MS - (Date.now() % DAY_MS), intro, points);
}

/** Slotted content that shows the score to beat, and after each round of `game` whether it was beaten. */
export function challengeNotes(game) {
  const points = (beat ?? challenge.voyage)?.toLocaleString('en');
  if (challenge.seed === undefined || !points) return [];
  const notes = ['intro', 'win', 'lose'].map((slot) => Object.assign(document.createElement('p'), { slot }));
  const [intro, ...endings] = notes;
  if (beat === undefined) {
    showWayToVoyage(intro, points);
    return [intro];
  }
  intro.textContent = `Score to beat: ${points}`;
  game.addEventListener('gameover', ({ detail }) => {
    for (const ending of endings) ending.textContent = verdict(detail, beat);
  });
  return notes;
}
