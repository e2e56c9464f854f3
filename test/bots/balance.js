/** Prints, as Markdown, how each bot fares in each field and the figures that keep the game lively. */
import { FIELDS, Round, SPECIES } from '../../dist/lib/engine/index.js';
import { casual, expert, neverAims } from './bots.js';
import { landsFromDeepest, longestMissSeconds } from './extremes.js';
import { PRIZE_POINTS } from './eyes.js';
import { play } from './play.js';

/** Tune on other seeds, or these figures stop being a fair test. */
const SEEDS = Array.from({ length: 300 }, (_, i) => `balance-${i}`);
const FIELD_IDS = Object.keys(FIELDS);
const BOTS = {
  'Never aims, 5 taps/s, still': neverAims({ tapsPerSecond: 5, sweeps: false }),
  'Never aims, 5 taps/s, sweeping': neverAims({ tapsPerSecond: 5, sweeps: true }),
  'Never aims, 8 taps/s, still': neverAims({ tapsPerSecond: 8, sweeps: false }),
  'Never aims, 8 taps/s, sweeping': neverAims({ tapsPerSecond: 8, sweeps: true }),
  Casual: casual(),
  Expert: expert(),
};

const mean = (items, measure) => items.reduce((sum, item) => sum + Number(measure(item)), 0) / items.length;
const percent = (share) => `${Math.round(share * 100)}%`;

function median(values) {
  const sorted = values.toSorted((a, b) => a - b);
  return (sorted[(sorted.length - 1) >> 1] + sorted[sorted.length >> 1]) / 2;
}

/** `rows` maps each label to a function from a field to its cell. */
function printTable(heading, rows) {
  const print = (cells) => console.log(`| ${cells.join(' | ')} |`);
  print([heading, ...FIELD_IDS]);
  print(['---', ...FIELD_IDS.map(() => '---')]);
  for (const [label, cell] of Object.entries(rows)) print([label, ...FIELD_IDS.map(cell)]);
}

const casualGames = {};

function summarise(bot, field) {
  const games = SEEDS.map((seed) => play(new Round({ seed, field }), bot));
  if (bot === BOTS.Casual) casualGames[field] = games;
  const wins = mean(games, ({ outcome }) => outcome.result === 'win');
  return `${percent(wins)} (${Math.round(median(games.map(({ outcome }) => outcome.score)))})`;
}

const casualMean = (field, measure) => mean(casualGames[field], (game) => measure({ ...game.statistics, ...game }));
const isMidValue = ({ points }) => points >= 100 && points < PRIZE_POINTS;
const goodCatches = ({ outcome }) =>
  SPECIES.reduce((sum, { id, points }) => sum + (points > 0 ? (outcome.catches[id] ?? 0) : 0), 0);

console.log(`Wins (median score) over ${SEEDS.length} seeds.\n`);
printTable(
  'Bot',
  Object.fromEntries(Object.entries(BOTS).map(([name, bot]) => [name, (field) => summarise(bot, field)])),
);

console.log("\nTraffic and catches are those of the casual bot's rounds.\n");
printTable('Figure', {
  'Longest miss': (field) => `${longestMissSeconds(Round, field).toFixed(2)} s`,
  'Things in view': (field) => casualMean(field, ({ meanInView }) => meanInView).toFixed(1),
  'Share of them worth catching': (field) => percent(casualMean(field, ({ goodShare }) => goodShare)),
  'Fish worth 100 to 250 in a round': (field) =>
    casualMean(field, ({ seen }) => seen.filter(isMidValue).length).toFixed(1),
  'Rounds that offer 500 or more': (field) =>
    percent(casualMean(field, ({ seen }) => seen.some(({ points }) => points >= PRIZE_POINTS))),
  'Time between good catches': (field) =>
    `${(casualMean(field, ({ seconds }) => seconds) / casualMean(field, goodCatches)).toFixed(1)} s`,
  'Landed at 6 taps/s from the deepest bite': (field) => {
    const lost = SPECIES.filter(({ id }) => !landsFromDeepest(Round, field, id, 6));
    return lost.length ? `all but ${lost.map(({ id }) => id).join(', ')}` : `all ${SPECIES.length}`;
  },
});
