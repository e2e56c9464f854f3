import { sleep } from '../hosts/support/browser.js';
import { DESKTOP, GAME } from './harness.js';
import { photoAddress, photoSpecies } from './photos.js';
import { compare, onSlowPhone } from './race.js';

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
  'Phone, 390x844 at 3x, CPU slowed four times': (site) => onSlowPhone(site, GAME),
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
  'A backdrop and a mascot, against the reef': async (site) => {
    const url = await photoAddress(site);
    return compare(site, withAttribute(`backdrop-src="${url}" mascot-src="${url}"`), { base: GAME });
  },
  'A catch with a data: picture of megabytes, against the same at an address': async (site) => {
    const withCatch = (src) =>
      GAME.replace('</', () => `<fishing-species name="A" points="9" src="${src}"></fishing-species></`);
    return compare(site, withCatch(await photoAddress(site, 'data')), { base: withCatch(await photoAddress(site)) });
  },
  'The last minute of an hour, against the floor': (site) =>
    compare(site, withAttribute('duration="3600"'), { meanwhile: skipAhead }),
  'The iframe page, against the floor': (site) =>
    compare(
      site,
      `<iframe src="/embed.html?seed=bench" width="${DESKTOP.width}" height="${DESKTOP.height}" style="display:block;border:0"></iframe>`,
      { head: '' },
    ),
};
