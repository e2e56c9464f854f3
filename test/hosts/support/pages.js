import { after, afterEach, before } from 'node:test';
import { launch, open } from './browser.js';
import { startSite } from './site.js';

export const SCRIPT = '<script src="/fishing-time.js" defer></script>';
/** A short round in which pressing without aiming catches something. */
export const RULES = 'seed="a" duration="12" profile="desktop"';
export const GAME = `<fishing-time ${RULES}></fishing-time>`;
export const PHONE = { width: 390, height: 700, hasTouch: true, isMobile: true };
export const FILLER = '<div style="height:3000px"></div>';

export const documentWith = (body, head = SCRIPT) =>
  `<!doctype html><meta name="viewport" content="width=device-width">${head}<body>${body}`;

/** Gives a test file one browser and one site, and closes each test's pages after it. */
export function usePages() {
  const pages = [];
  const world = {
    async open(url, options) {
      pages.push(await open(world.browser, url, options));
      return pages.at(-1);
    },
    visit: (body, { head, headers, ...options } = {}) =>
      world.open(world.site.add(documentWith(body, head), headers), options),
  };
  before(async () => Object.assign(world, { browser: await launch(), site: await startSite() }));
  afterEach(() => Promise.all(pages.splice(0).map((page) => page.browserContext().close())));
  after(() => (world.site.close(), world.browser.close()));
  return world;
}

export const call = (page, method, game = 'fishing-time') =>
  page.$eval(game, (element, name) => element[name](), method);

export const boxOf = (page, selector) => page.$eval(selector, (element) => element.getBoundingClientRect().toJSON());

export async function centreOf(page, selector) {
  const { x, y, width, height } = await boxOf(page, selector);
  return [x + width / 2, y + height / 2];
}

/** Whether the canvas shows a scene, and not a blank. */
export function isPainted(page, game = 'fishing-time') {
  return page.$eval(game, ({ shadowRoot }) => {
    const canvas = shadowRoot.querySelector('canvas');
    const { data } = canvas.getContext('2d').getImageData(canvas.width / 2, 0, 1, canvas.height || 1);
    return new Set(new Uint32Array(data.buffer)).size > 20;
  });
}

/** Which way the boat is going over the next step, by the touch pad's lights. The pad must be showing. */
export function heading(page) {
  return page.$eval('fishing-time', async ({ shadowRoot }) => {
    window.advance(2);
    await window.settle();
    return shadowRoot.querySelector('.held')?.ariaLabel ?? 'still';
  });
}

/** Runs in the page before its scripts: gathers every bitmap that is made in `bitmaps`. */
export function keepBitmaps() {
  window.bitmaps = [];
  const transfer = OffscreenCanvas.prototype.transferToImageBitmap;
  OffscreenCanvas.prototype.transferToImageBitmap = function () {
    return window.bitmaps[window.bitmaps.push(transfer.call(this)) - 1];
  };
}
