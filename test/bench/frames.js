import { sleep } from '../hosts/support/browser.js';
import { costOf, DESKTOP, FLOOR, GAME, median, playBusily, withPage } from './harness.js';
import { photoSpecies } from './photos.js';

const WARM_UP_MS = 3000;
const SECONDS = 12;

const canvasOf = (frame) => frame.$eval('fishing-time >>> canvas', ({ width, height }) => `${width}x${height}`);

function measure(site, body, options) {
  return withPage(site, body, options, async (page, processes) => {
    const frame = page.frames().at(-1);
    if (body !== FLOOR) await playBusily(frame);
    await options.meanwhile?.(frame);
    await sleep(options.warmUpMs ?? WARM_UP_MS);
    return { ...(await costOf(frame, processes, SECONDS)), canvas: body !== FLOOR && (await canvasOf(frame)) };
  });
}

/** A page against a base, by turns, as the median of the ratios. */
async function compare(site, body, { base = FLOOR, turns = 1, ...options } = {}) {
  const runs = [];
  for (let i = 0; i < turns; i++) {
    const reference = await measure(site, base, {
      viewport: options.viewport,
      warmUpMs: base === FLOOR ? 500 : undefined,
    });
    const run = await measure(site, body, options);
    runs.push({ ...run, ratio: run.ms / reference.ms });
  }
  const { ratio, ms, fps, canvas } = runs.find((run) => run.ratio === median(runs.map((each) => each.ratio)));
  return `${ratio.toFixed(2)} x (${ms.toFixed(1)} ms, ${fps.toFixed(0)} frames/s, canvas ${canvas})`;
}

/** Plays most of an hour at once, by handing the game's loop frames of its own. */
function skipAhead(frame) {
  return frame.evaluate(async () => {
    const game = document.querySelector('fishing-time');
    const real = requestAnimationFrame;
    let next;
    window.requestAnimationFrame = (callback) => ((next = callback), Math.random() + 1);
    game.pause();
    game.resume();
    for (let ms = 0; game.timeLeft > 30; ms += 250) {
      next(ms);
      if (ms % 10_000 === 0) await new Promise(real);
    }
    window.requestAnimationFrame = real;
    game.pause();
    game.resume();
  });
}

const withAttribute = (attribute) => GAME.replace('seed', `${attribute} seed`);

export const frameRows = {
  'CPU per frame at 1280x720, against the floor': (site) => compare(site, GAME, { turns: 3 }),
  'The same at 1920x1080': (site) => compare(site, GAME, { viewport: { width: 1920, height: 1080 }, turns: 3 }),
  'Phone, 390x844 at 3x, CPU slowed four times': async (site) => {
    const viewport = { width: 390, height: 844, deviceScaleFactor: 3, isMobile: true, hasTouch: true };
    const { fps, canvas } = await measure(site, GAME, {
      viewport,
      warmUpMs: 8000,
      prepare: (page) => page.emulateCPUThrottling(4),
    });
    return `${fps.toFixed(0)} frames/s, canvas ${canvas}`;
  },
  'Twenty games, one playing, against one': (site) => compare(site, GAME.repeat(20), { base: GAME, turns: 3 }),
  'Sunset, against the floor': (site) => compare(site, withAttribute('theme="sunset"')),
  'Night, against the floor': (site) => compare(site, withAttribute('theme="night"')),
  '320x512, against its floor': (site) => compare(site, GAME, { viewport: { width: 320, height: 512 } }),
  '3840x2160, against its floor': (site) =>
    compare(site, GAME, { viewport: { width: 3840, height: 2160 }, warmUpMs: 8000 }),
  '200 species with 12-megapixel photos, against the floor': async (site) =>
    compare(site, GAME.replace('</', `${await photoSpecies(site)}</`), { warmUpMs: 40_000 }),
  'The last minute of an hour, against the floor': (site) =>
    compare(site, withAttribute('duration="3600"'), { meanwhile: skipAhead }),
  'The iframe page, against the floor': (site) =>
    compare(
      site,
      `<iframe src="/embed.html?seed=bench" width="${DESKTOP.width}" height="${DESKTOP.height}" style="display:block;border:0"></iframe>`,
      { head: '' },
    ),
};
