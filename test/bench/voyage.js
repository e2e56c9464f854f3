import { verifyVoyage } from '../../dist/lib/voyage/index.js';
import { sleep } from '../hosts/support/browser.js';
import { GAME, median, withPage } from './harness.js';
import { overBlank } from './memory.js';
import { instrumented, longestTasks } from './page.js';
import { compare, onSlowPhone } from './race.js';
import { advance, from, head, setSail, winning } from './sailing.js';

/** The first tide of each. */
const PLACES = { reef: 0, kelp: 3, ice: 6, abyss: 9 };

const eachPlace = (measure) => async (site) => {
  const results = [];
  for (const [place, tide] of Object.entries(PLACES)) results.push(`${place} ${await measure(site, place, tide)}`);
  return results.join('; ');
};

export const voyageRows = {
  'Verifying a whole voyage: the first time, and the median of twenty': () => {
    const { replay, seed } = winning().outcome;
    const times = Array.from({ length: 21 }, () => {
      const start = performance.now();
      if (!verifyVoyage(replay, { seed }).ok) throw new Error('The voyage did not verify.');
      return performance.now() - start;
    });
    return `${times[0].toFixed(0)} ms, ${median(times.slice(1)).toFixed(0)} ms`;
  },
  'A classic round in each place, against the reef': eachPlace((site, place) =>
    compare(site, winning().body.replace('seed', `place="${place}" seed`), { base: GAME, head }),
  ),
  'A tide in each place, against a classic round': eachPlace((site, _, tide) =>
    compare(site, winning().body, { base: GAME, races: 3, ...from(winning(), winning().tides[tide], 2) }),
  ),
  "A legend's fight, against a classic round": (site) =>
    compare(site, winning().body, {
      base: GAME,
      races: 3,
      warmUpMs: 0,
      seconds: 5,
      ...from(winning(), winning().fight, 4),
    }),
  'Phone, slowed four times, in a tide of each place': eachPlace((site, _, tide) => {
    const run = winning('mobile-tall');
    return onSlowPhone(site, run.body, from(run, run.tides[tide], 2));
  }),
  'Tasks over 50 ms at a change of place': (site) =>
    withPage(site, winning().body, { ...instrumented, head }, async (page) => {
      const run = winning();
      const report = [];
      let at = 0;
      await setSail(page);
      for (const [place, tide] of Object.entries(PLACES).slice(1)) {
        await longestTasks(page, {
          before: () => advance(page, run, at, (at = run.tides[tide] - 2)).then(() => sleep(300)),
        });
        const arrive = async () => {
          for (let i = 0; i < 30; i++) await advance(page, run, at, ++at).then(() => sleep(17));
        };
        report.push(await longestTasks(page, { [place]: arrive }));
      }
      return report.join(', ');
    }),
  'Memory in the last tide of each place': (site) =>
    overBlank(site, winning().body, { head }, async (page, read) => {
      const run = winning();
      let at = 0;
      await setSail(page);
      for (const tide of Object.values(PLACES))
        await advance(page, run, at, (at = run.tides[tide + 2] + 2000))
          .then(() => sleep(3000))
          .then(read);
    }),
};
