import { verifyVoyage, Voyage } from '../../dist/lib/voyage/index.js';
import { favouriteGear, helm } from '../bots/sail.js';
import { expertSailor } from '../bots/sailors.js';
import { sleep } from '../hosts/support/browser.js';
import { GAME, median, pressBusily, SCRIPT, withPage } from './harness.js';
import { overBlank } from './memory.js';
import { instrumented, longestTasks } from './page.js';
import { compare, onSlowPhone } from './race.js';

const head = `${SCRIPT}<script src="/voyage.js" defer></script>`;
const PLACES = { reef: 0, kelp: 3, ice: 6, abyss: 9 };
const won = {};

/** A voyage that a bot wins: its page, its inputs, and the step at which each tide and its first legend's fight begin. */
function winning(field = 'desktop') {
  for (let i = 0; !won[field]; i++) {
    const voyage = new Voyage({ seed: `bench ${i}`, field });
    const decide = helm(voyage, expertSailor(), favouriteGear);
    const run = {
      inputs: [],
      tides: [],
      body: GAME.replace('bench"', `bench ${i}"`).replace('</', '<fishing-voyage></fishing-voyage></'),
    };
    while (!voyage.over) {
      const { index, legend } = voyage.leg;
      if (index !== undefined) run.tides[index] ??= run.inputs.length;
      if (legend?.state === 'hooked') run.fight ??= run.inputs.length;
      voyage.step(run.inputs[run.inputs.push(decide()) - 1]);
    }
    if (voyage.outcome.result === 'win' && run.fight) won[field] = { ...run, outcome: voyage.outcome };
  }
  return won[field];
}

/** Takes over the game's frames, so that `advance` can play inputs at once, and sets sail with a real key. */
async function setSail(frame) {
  await frame.evaluate(() => {
    const real = requestAnimationFrame;
    let [next, ms] = [undefined, 0];
    window.holdFrames = () => (window.requestAnimationFrame = (callback) => ((next = callback), Math.random() + 1));
    window.advance = async (inputs) => {
      const stage = document.querySelector('fishing-time').shadowRoot.querySelector('.stage');
      const key = (down, code) => stage.dispatchEvent(new KeyboardEvent(down ? 'keydown' : 'keyup', { code }));
      if (!ms) next((ms = 1));
      for (let i = 0; i < inputs.length;) {
        const { steer, press } = inputs[i];
        let steps = 1;
        while (steps < 12 && inputs[i + steps]?.steer === steer && !inputs[i + steps].press) steps++;
        for (const [way, code] of [
          [-1, 'KeyA'],
          [1, 'KeyD'],
        ])
          key(steer === way, code);
        if (press) key(true, 'Space');
        next((ms += (steps * 1000) / 60));
        if ((i += steps) % 5 === 0) await new Promise(real);
      }
    };
    window.freeFrames = () => ((window.requestAnimationFrame = real), real(next));
    window.holdFrames();
  });
  await frame.$eval("fishing-time >>> [data-command='voyage.title']", (button) => button.click());
  await (await frame.$('fishing-time >>> .harbour [data-primary]')).press('Enter');
}

const advance = (frame, inputs) => frame.evaluate((steps) => window.advance(steps), inputs);

/** Options that play a voyage up to a step, and busily from there. */
const from = ({ inputs }, step, tapsPerSecond) => ({
  head,
  async play(frame) {
    await setSail(frame);
    await advance(frame, inputs.slice(0, step));
    await frame.evaluate(() => void window.freeFrames());
    await pressBusily(frame, tapsPerSecond);
  },
});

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
    compare(site, winning().body, { base: GAME, ...from(winning(), winning().tides[tide], 2) }),
  ),
  "A legend's fight, against a classic round": (site) =>
    compare(site, winning().body, { base: GAME, warmUpMs: 0, seconds: 5, ...from(winning(), winning().fight, 4) }),
  'Phone, slowed four times, in a tide of each place': eachPlace((site, _, tide) => {
    const run = winning('mobile-tall');
    return onSlowPhone(site, run.body, from(run, run.tides[tide], 2));
  }),
  'Tasks over 50 ms at a change of place': (site) =>
    withPage(site, winning().body, { ...instrumented, head }, async (page) => {
      const { inputs, tides } = winning();
      const report = [];
      let at = 0;
      await setSail(page);
      for (const [place, tide] of Object.entries(PLACES).slice(1)) {
        await longestTasks(page, {
          before: () => advance(page, inputs.slice(at, (at = tides[tide] - 2))).then(() => sleep(300)),
        });
        const arrive = async () => {
          for (const input of inputs.slice(at, (at += 30))) await advance(page, [input]).then(() => sleep(17));
        };
        report.push(await longestTasks(page, { [place]: arrive }));
      }
      return report.join(', ');
    }),
  'Memory in the last tide of each place': (site) =>
    overBlank(site, winning().body, { head }, async (page, read) => {
      const { inputs, tides } = winning();
      let at = 0;
      await setSail(page);
      for (const tide of Object.values(PLACES))
        await advance(page, inputs.slice(at, (at = tides[tide + 2] + 2000)))
          .then(() => sleep(3000))
          .then(read);
    }),
};
