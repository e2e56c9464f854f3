import { Voyage } from '../../dist/lib/voyage/index.js';
import { favouriteGear, helm } from '../bots/sail.js';
import { expertSailor } from '../bots/sailors.js';
import { GAME, pressBusily, SCRIPT } from './harness.js';

export const head = `${SCRIPT}<script src="/voyage.js" defer></script>`;
const won = {};

/** A voyage that a bot wins: its page, its inputs, and the step at which each tide and its first legend's fight begin. */
export function winning(field = 'desktop') {
  for (let i = 0; !won[field]; i++) {
    const voyage = new Voyage({ seed: `bench ${i}`, field });
    const decide = helm(voyage, expertSailor(), favouriteGear);
    const run = {
      inputs: [],
      scores: [],
      tides: [],
      body: GAME.replace('bench"', `bench ${i}"`).replace('</', '<fishing-voyage></fishing-voyage></'),
    };
    while (!voyage.over) {
      const { index, legend } = voyage.leg;
      if (index !== undefined) run.tides[index] ??= run.inputs.length;
      if (legend?.state === 'hooked') run.fight ??= run.inputs.length;
      voyage.step(run.inputs[run.inputs.push(decide()) - 1]);
      run.scores.push(voyage.score);
    }
    if (voyage.outcome.result === 'win' && run.fight) won[field] = { ...run, outcome: voyage.outcome };
  }
  return won[field];
}

/** Takes over the game's frames, so that `advance` can play inputs at once, and sets sail with a real key. */
export async function setSail(frame) {
  await frame.evaluate(() => {
    const real = requestAnimationFrame;
    let [next, ms] = [undefined, 0];
    window.requestAnimationFrame = (callback) => ((next = callback), Math.random() + 1);
    window.advance = async (inputs) => {
      const stage = document.querySelector('fishing-time').shadowRoot.querySelector('.stage');
      const key = (down, code) => stage.dispatchEvent(new KeyboardEvent(down ? 'keydown' : 'keyup', { code }));
      if (!ms) next((ms = 1));
      for (const [i, { steer, press }] of inputs.entries()) {
        key(steer < 0, 'KeyA');
        key(steer > 0, 'KeyD');
        if (press) for (const down of [true, false]) key(down, 'Space');
        next((ms += 1000 / 60));
        if (i % 200 === 199) await new Promise(real);
      }
    };
    window.freeFrames = () => {
      // The game's clock has run far ahead of the page's, and would stand still until that caught up.
      const lead = ms - performance.now();
      window.requestAnimationFrame = (callback) => real((now) => callback(now + lead));
      requestAnimationFrame(next);
    };
  });
  await frame.$eval("fishing-time >>> [data-command='voyage.title']", (button) => button.click());
  await (await frame.$('fishing-time >>> .harbour [data-primary]')).press('Enter');
}

/** Plays a stretch of a voyage. It throws if the page has left the bot's course, since another place would be measured. */
export async function advance(frame, { inputs, scores }, start, end) {
  await frame.evaluate((steps) => window.advance(steps), inputs.slice(start, end));
  const score = await frame.$eval('fishing-time', (game) => game.score);
  if (score !== (scores[end - 1] ?? 0))
    throw new Error(`At step ${end} the page has ${score}, not ${scores[end - 1]}.`);
}

/** Options that play a voyage up to a step, and busily from there. */
export const from = (run, step, tapsPerSecond) => ({
  head,
  async play(frame) {
    await setSail(frame);
    await advance(frame, run, 0, step);
    await frame.evaluate(() => void window.freeFrames());
    await pressBusily(frame, tapsPerSecond);
  },
});
