import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { sleep } from '../hosts/support/browser.js';
import { ROOT } from '../hosts/support/site.js';
import { GAME, median, memoryOf, playBusily, withPage } from './harness.js';
import { photoSpecies } from './photos.js';

const gzipped = gzipSync(readFileSync(`${ROOT}dist/fishing-time.js`), { level: 9 });
const SLOW_LINE = { download: 1.6e6 / 8, upload: 750e3 / 8, latency: 150 };

/** Runs in the page: counts frames, timers and bitmaps asked for, and notes long tasks and layout shifts. */
function instrument() {
  const seen = (window.seen = { work: 0, bitmaps: 0, tasks: [], shifts: [] });
  for (const name of ['requestAnimationFrame', 'setTimeout', 'setInterval']) {
    const real = window[name];
    window[name] = (callback, ms) => real(() => (seen.work++, callback(performance.now())), ms);
  }
  window.OffscreenCanvas = new Proxy(OffscreenCanvas, {
    construct: (type, size) => (seen.bitmaps++, new type(...size)),
  });
  new PerformanceObserver((list) => seen.tasks.push(...list.getEntries().map(({ duration }) => duration))).observe({
    type: 'longtask',
  });
  new PerformanceObserver((list) =>
    seen.shifts.push(...list.getEntries().map(({ value, hadRecentInput }) => (hadRecentInput ? 0 : value))),
  ).observe({ type: 'layout-shift' });
}
export const instrumented = { prepare: (page) => page.evaluateOnNewDocument(instrument) };
const take = (page, name) =>
  page.evaluate((key) => [window.seen[key], (window.seen[key] = Array.isArray(window.seen[key]) ? [] : 0)][0], name);

export async function longestTasks(page, stages) {
  const report = [];
  for (const [stage, act] of Object.entries(stages)) {
    await act();
    const tasks = await take(page, 'tasks');
    report.push(`${stage} ${tasks.length ? `${Math.max(...tasks).toFixed(0)} ms` : 'none'}`);
  }
  return report.join(', ');
}

export const pageRows = {
  'Download, gzipped': () => `${gzipped.length} bytes in one request`,

  'Playable on 1.6 Mbit/s with 150 ms latency': async (site) => {
    const head = `<script src="${site.add(gzipped, { 'content-type': 'text/javascript', 'content-encoding': 'gzip' })}" defer></script>`;
    const prepare = async (page) => {
      await page.emulateNetworkConditions(SLOW_LINE);
      await page.evaluateOnNewDocument(() => {
        window.ready = (async () => {
          while (!(document.querySelector('fishing-time')?.shadowRoot?.querySelector('canvas')?.width > 300))
            await new Promise(requestAnimationFrame);
          await new Promise(requestAnimationFrame);
          return performance.now();
        })();
      });
    };
    const times = [];
    for (let i = 0; i < 3; i++)
      times.push(await withPage(site, GAME, { head, prepare }, (page) => page.evaluate(() => window.ready)));
    return `${(median(times) / 1000).toFixed(2)} s from navigation`;
  },

  'Frames and timers in 2 s: start, paused, off screen, over': (site) =>
    withPage(
      site,
      `${GAME.replace('seed', 'duration="5" seed')}<div style="height:300vh"></div>`,
      instrumented,
      async (page) => {
        const acts = [
          () => {},
          (game) => (game.start(), game.pause()),
          (game) => (game.start(), scrollTo(0, 1500)),
          (game) => (scrollTo(0, 0), game.start()),
        ];
        const counts = [];
        for (const act of acts) {
          await page.$eval('fishing-time', act);
          await sleep(act === acts.at(-1) ? 7000 : 500);
          await take(page, 'work');
          await sleep(2000);
          counts.push(await take(page, 'work'));
        }
        return counts.join(', ');
      },
    ),

  'Tasks over 50 ms, and layout shift': (site) =>
    withPage(site, GAME, instrumented, async (page) => {
      const tasks = await longestTasks(page, {
        loading: () => sleep(1500),
        Play: () => playBusily(page).then(() => sleep(1000)),
        'first sights': () => sleep(20_000),
      });
      const shift = (await take(page, 'shifts')).reduce((sum, value) => sum + value, 0);
      const resizing = async () => {
        for (let width = 1280; width > 700; width -= 40)
          await page.setViewport({ width, height: 720 }).then(() => sleep(50));
      };
      return `${tasks}, ${await longestTasks(page, { resizing })}; shift ${shift.toFixed(4)}`;
    }),

  'The same with 200 photos': async (site) =>
    withPage(site, GAME.replace('</', `${await photoSpecies(site)}</`), instrumented, async (page, processes) => {
      const tasks = await longestTasks(page, {
        loading: () => sleep(5000),
        play: () => playBusily(page).then(() => sleep(40_000)),
      });
      return `${tasks}; ${(await memoryOf(page, processes)).toFixed(0)} MB in all`;
    }),

  'Bitmaps made by twenty games that are never seen': (site) =>
    withPage(site, `<div style="height:300vh"></div>${GAME.repeat(20)}`, instrumented, (page) =>
      sleep(1000).then(() => take(page, 'bitmaps')),
    ),
};
