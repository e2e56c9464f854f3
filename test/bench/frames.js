import { sleep } from '../hosts/support/browser.js';
import { costOf, DESKTOP, FLOOR, GAME, playBusily, withPage } from './harness.js';
import { photoSpecies } from './photos.js';

const WARM_UP_MS = 3000;
const SECONDS = 12;

const canvasOf = (frame) => frame.$eval('fishing-time >>> canvas', ({ width, height }) => `${width}x${height}`);

/** Gets a page playing, and hands `use` a function that measures it. */
function whilePlaying(site, body, options, use) {
  return withPage(site, body, options, async (page, processes) => {
    const frame = page.frames().at(-1);
    await options.beforePlay?.(frame);
    if (body !== FLOOR) await playBusily(frame);
    await options.meanwhile?.(frame);
    return use(async (seconds = SECONDS) => ({
      ...(await costOf(frame, processes, seconds)),
      canvas: body !== FLOOR && (await canvasOf(frame)),
    }));
  });
}

/** A page against a base over the same seconds, because a shared machine's speed drifts by a quarter. */
function race(site, body, { base = FLOOR, seconds, warmUpMs = WARM_UP_MS, ...options }) {
  return whilePlaying(site, base, { viewport: options.viewport }, (measureBase) =>
    whilePlaying(site, body, options, async (measure) => {
      await sleep(warmUpMs);
      const [reference, run] = await Promise.all([measureBase(seconds), measure(seconds)]);
      return { ...run, ratio: run.ms / reference.ms };
    }),
  );
}

/** The median of some races, with the range if there are several. */
async function compare(site, body, { races = 1, ...options } = {}) {
  const runs = [];
  for (let i = 0; i < races; i++) runs.push(await race(site, body, options));
  runs.sort((a, b) => a.ratio - b.ratio);
  const { ratio, ms, fps, canvas } = runs[races >> 1];
  const range = races > 1 ? `${runs[0].ratio.toFixed(2)} to ${runs.at(-1).ratio.toFixed(2)}; ` : '';
  return `${ratio.toFixed(2)} x (${range}${ms.toFixed(1)} ms, ${fps.toFixed(0)} frames/s, canvas ${canvas})`;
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

/** Shows what is left when the picture costs nothing: the rules, the HUD, the sound and the script. */
function dropSprites(frame) {
  return frame.evaluate(() => {
    const { prototype } = CanvasRenderingContext2D;
    const { drawImage } = prototype;
    prototype.stroke = prototype.fill = () => {};
    prototype.drawImage = function (image, x, y) {
      if (image.height === innerHeight) drawImage.call(this, image, x, y);
    };
  });
}

async function scrollThrough(frame) {
  for (const game of (await frame.$$('fishing-time')).reverse()) await game.scrollIntoView().then(() => sleep(250));
}

const withAttribute = (attribute) => GAME.replace('seed', `${attribute} seed`);

export const frameRows = {
  'CPU per frame at 1280x720, against the floor': (site) => compare(site, GAME, { races: 5 }),
  'The same with nothing drawn over the backdrop': (site) => compare(site, GAME, { meanwhile: dropSprites, races: 3 }),
  'The same at 1920x1080': (site) => compare(site, GAME, { viewport: { width: 1920, height: 1080 }, races: 3 }),
  'Phone, 390x844 at 3x, CPU slowed four times': async (site) => {
    const viewport = { width: 390, height: 844, deviceScaleFactor: 3, isMobile: true, hasTouch: true };
    const options = { viewport, prepare: (page) => page.emulateCPUThrottling(4) };
    const { fps, canvas } = await whilePlaying(site, GAME, options, (measure) => sleep(8000).then(() => measure()));
    return `${fps.toFixed(0)} frames/s, canvas ${canvas}`;
  },
  'Twenty games, one playing, against one': (site) => compare(site, GAME.repeat(20), { base: GAME, races: 3 }),
  'The same once all twenty have been seen': (site) =>
    compare(site, GAME.repeat(20), { base: GAME, beforePlay: scrollThrough }),
  'A whole round at 1280x720, against the floor': (site) => compare(site, GAME, { warmUpMs: 0, seconds: 115 }),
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
