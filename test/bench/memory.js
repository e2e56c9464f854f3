import { sleep } from '../hosts/support/browser.js';
import { FLOOR, GAME, memoryOf, playBusily, withPage } from './harness.js';

const SHORT_ROUND_SECONDS = 10;

/** Runs `use` with a function that reads the page's memory, and lists what it read less a blank page's. */
export async function overBlank(site, body, options, use) {
  const blank = await withPage(site, '', { head: '' }, (page, processes) =>
    sleep(2000).then(() => memoryOf(page, processes)),
  );
  const readings = [];
  await withPage(site, body, options, (page, processes) =>
    use(page, async () => readings.push(((await memoryOf(page, processes)) - blank).toFixed(0))),
  );
  return `${readings.join(', ')} MB`;
}

export const memoryRows = {
  'Memory of the floor over a blank page': (site) =>
    overBlank(site, FLOOR, { head: '' }, (_, read) => sleep(3000).then(read)),

  'Memory at the start screen, and after 30, 60 and 90 s of play': (site) =>
    overBlank(site, GAME, {}, async (page, read) => {
      await sleep(2000).then(read);
      await playBusily(page);
      for (let i = 0; i < 3; i++) await sleep(29_000).then(read);
    }),

  'Memory in rounds 5, 10, 15 and 20, each on a new sea': (site) =>
    overBlank(site, GAME.replace('seed="bench"', ''), {}, async (page, read) => {
      await playBusily(page);
      for (let round = 1; round <= 20; round++) {
        await page.$eval(
          'fishing-time',
          (game, seconds) => ((game.duration = seconds), game.start()),
          SHORT_ROUND_SECONDS,
        );
        await sleep((SHORT_ROUND_SECONDS - 2) * 1000);
        if (round % 5 === 0) await read();
        await page.waitForFunction(() => document.querySelector('fishing-time').state === 'over');
        await sleep(500);
      }
    }),
};
