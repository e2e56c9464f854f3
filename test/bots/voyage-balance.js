/** Prints, as Markdown, how each bot fares on a voyage, and whether its two choices are real ones. */
import { GEAR, Voyage } from '../../dist/lib/voyage/index.js';
import { neverAims } from './bots.js';
import { anyGear, favouriteGear, sail } from './sail.js';
import { casualSailor, expertSailor, newSailor, POLICIES } from './sailors.js';
import { mean, percent, printTable, quantile, untunedSeeds } from './tables.js';

const SEEDS = untunedSeeds(Number(process.env.COUNT ?? 200));
const BLIND_BOTS = [{ tapsPerSecond: 2 }, { tapsPerSecond: 12 }, { tapsPerSecond: 12, sweeps: true }].map(neverAims);
/** Never steers or aims, but has noticed that waiting after a bite pays. */
const dawdler = (tide, random) => {
  const mash = neverAims({ tapsPerSecond: 8 })(tide, random);
  return () => (tide.hook.fight && tide.hook.chain.steps < 120 ? { steer: 0, press: false } : mash());
};

/** Each voyage's bot stops after this many tides. */
const sailAll = (sailor, field, tides = Infinity, pick = anyGear) =>
  SEEDS.map((seed) => {
    const voyage = new Voyage({ seed, field });
    return { ...sail(voyage, sailor, pick, () => voyage.log.route.length >= tides), route: voyage.log.route };
  });
const cache = {};
const once = (name, sailor, tides, pick) => (field) => (cache[name + field] ??= sailAll(sailor, field, tides, pick));
const [first, casual, expert] = [
  once('first', newSailor(), 3),
  once('casual', casualSailor()),
  once('expert', expertSailor(), Infinity, favouriteGear),
];
const share = (runs, test) => (field) => percent(mean(runs(field), test));
const leftReef = ({ outcome }) => !outcome;
const inFirstTide = (events) =>
  events.slice(
    0,
    events.findIndex(({ type }) => type === 'voyage.tide'),
  );

console.log(`Voyages over ${SEEDS.length} seeds.\n`);
printTable('Bot', {
  'Never aims, the best of three ways: past the reef': (field) =>
    percent(Math.max(...BLIND_BOTS.map((bot) => mean(sailAll(bot, field, 3), leftReef)))),
  'Never aims, but waits 2 s after a bite: past the reef': share((field) => sailAll(dawdler, field, 3), leftReef),
  'First-timer: clears the first tide': share(first, ({ route }) => route[0].stars > 0),
  'First-timer: lands a chain in it': share(first, ({ events }) =>
    inFirstTide(events).some(({ links }) => links?.length > 1),
  ),
  'First-timer: sees the second place': share(first, leftReef),
  'Slower (450 ms, 3 taps/s, never steers): clears the first tide': share(
    (field) => sailAll(newSailor({ reactionSeconds: 0.45, tapsPerSecond: 3, slack: Infinity, alertness: 0 }), field, 1),
    ({ route }) => route[0].stars > 0,
  ),
  'Casual: median run': (field) =>
    `${quantile(
      casual(field).map(({ minutes }) => minutes),
      0.5,
    ).toFixed(1)} min`,
  'Casual: lands the first legend': share(casual, ({ outcome }) => outcome.legends.includes('whale-shark')),
  'Expert: finishes': share(expert, ({ outcome }) => outcome.result === 'win'),
});

const points = (sailor, policy, field) =>
  (cache[sailor.name + policy + field] ??= mean(
    sailAll(sailor({ banks: POLICIES[policy] }), field, 1),
    ({ route }) => route[0].score,
  ));
const ratios = (policy) => (field) =>
  [casualSailor, expertSailor]
    .map((sailor) => `${(points(sailor, 'weighs', field) / points(sailor, policy, field)).toFixed(2)} x`)
    .join(', ');
printTable('Weighing the risk (casual, expert), against', {
  'Always banking': ratios('always'),
  'Never banking early': ratios('never'),
});

/** For one offer of a voyage, the pick that clears the most tides, if one clears more than both others. */
function bestPick(seed, field, tide) {
  let offered;
  const cleared = [0, 1, 2].map((choice) => {
    const voyage = new Voyage({ seed, field });
    const pick = (offer, random) =>
      voyage.log.route.length === tide ? (offered = offer)[choice] : anyGear(offer, random);
    return sail(voyage, casualSailor(), pick).outcome.tides;
  });
  const most = Math.max(...cleared);
  return { offered, best: cleared.filter((tides) => tides === most).length === 1 && offered[cleared.indexOf(most)] };
}
const picks = (field) => (cache[`picks ${field}`] ??= SEEDS.map((seed, i) => bestPick(seed, field, 1 + (i % 3))));
const bestShare = (gear) => (field) =>
  percent(
    mean(
      picks(field).filter(({ offered }) => offered?.includes(gear)),
      ({ best }) => best === gear,
    ),
  );
printTable(
  'The best pick, of the offers that hold it',
  Object.fromEntries(GEAR.map((gear) => [gear, bestShare(gear)])),
);
