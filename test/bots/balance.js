/** Prints, as Markdown, how each bot fares in each field and the figures that keep the game fair and lively. */
import { Round, SPECIES } from '../../dist/lib/engine/index.js';
import { casual, expert, firstTimer, neverAims } from './bots.js';
import { longestMissSeconds, secondsFromDeepest } from './extremes.js';
import { PRIZE_POINTS } from './eyes.js';
import { play } from './play.js';

import { mean, percent, printTable, quantile, untunedSeeds } from './tables.js';

const SEEDS = untunedSeeds(300);
const BOTS = {
  'First-timer': firstTimer(),
  'The same, with no sense of the swing': firstTimer({ foresightSeconds: 0 }),
  'The same, taking any fish at once': firstTimer({ patienceSeconds: 0 }),
  'Slow: 400 ms, out by 150 ms, 3 taps/s': firstTimer({
    reactionSeconds: 0.4,
    timingErrorSeconds: 0.15,
    tapsPerSecond: 3,
  }),
  Casual: casual(),
  Expert: expert(),
};
const BLIND_BOTS = [
  { tapsPerSecond: 5 },
  { tapsPerSecond: 8 },
  { tapsPerSecond: 12 },
  { tapsPerSecond: 12, sweeps: true },
  { tapsPerSecond: 12, pauseSeconds: 1 },
  { tapsPerSecond: 12, pauseSeconds: 2, restless: true },
].map(neverAims);
const SHOP = {
  roster: 'bottle apple wheel shoe fish-bone',
  winScore: 1600,
  species: [20, 50, 200].map((points) => ({ name: `Product ${points}`, points })),
};

const playAll = (bot, field, options) => SEEDS.map((seed) => play(new Round({ seed, field, ...options }), bot));
const played = {};
const gamesOf = (name, field) => (played[`${name} ${field}`] ??= playAll(BOTS[name], field));
const winRate = (games) => mean(games, ({ outcome }) => outcome.result === 'win');
const summary = (games) =>
  `${percent(winRate(games))} (${quantile(
    games.map(({ outcome }) => outcome.score),
    0.5,
  )})`;
const share = (name, test) => (field) => percent(mean(gamesOf(name, field), ({ outcome }) => test(outcome)));
const landedPrize = ({ catches }) => SPECIES.some(({ id, points }) => points >= PRIZE_POINTS && catches[id]);
const secondsFor = (id, taps) => (field) =>
  `${secondsFromDeepest(
    Round,
    field,
    SPECIES.find((species) => species.id === id),
    taps,
  ).toFixed(1)} s`;

console.log(`Wins (median score) over ${SEEDS.length} seeds.\n`);
printTable('Bot', {
  ...Object.fromEntries(Object.keys(BOTS).map((name) => [name, (field) => summary(gamesOf(name, field))])),
  'Never aims: the best of six ways': (field) =>
    summary(BLIND_BOTS.map((bot) => playAll(bot, field)).sort((a, b) => winRate(b) - winRate(a))[0]),
  'First-timer, three products and litter': (field) => summary(playAll(firstTimer(), field, SHOP)),
});

printTable(
  'Place: first-timer; casual; never aims',
  Object.fromEntries(
    ['kelp', 'ice', 'abyss'].map((place) => [
      place,
      (field) =>
        [firstTimer(), casual(), BLIND_BOTS[2]]
          .map((bot) => percent(winRate(playAll(bot, field, { place }))))
          .join('; '),
    ]),
  ),
);

printTable('Figure', {
  'First-timer ends below zero': share('First-timer', ({ score }) => score < 0),
  'Casual wins without a prize': (field) =>
    percent(winRate(gamesOf('Casual', field).filter(({ outcome }) => !landedPrize(outcome)))),
  'Expert gets three stars': share('Expert', ({ stars }) => stars === 3),
  'Big fish and prizes on offer, 5th to 95th percentile': (field) => {
    const offers = gamesOf('Casual', field).map(({ statistics }) =>
      statistics.seen.reduce((sum, { points }) => sum + (points >= 100 ? points : 0), 0),
    );
    return `${quantile(offers, 0.05)} to ${quantile(offers, 0.95)}`;
  },
  'Things in view': (field) => mean(gamesOf('Casual', field), ({ statistics }) => statistics.meanInView).toFixed(1),
  'Longest miss': (field) => `${longestMissSeconds(Round, field).toFixed(1)} s`,
  'Longest fight at 4 taps/s: clown fish': secondsFor('clown-fish', 4),
  'The same: tuna': secondsFor('tuna', 4),
  'The same: shark': secondsFor('shark', 4),
});
