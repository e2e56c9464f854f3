import puppeteer from 'puppeteer-core';
import { CHROME_ARGS, findChrome } from '../../support/chrome.js';

export const sleep = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

/** Chromium, or Firefox if FIREFOX_PATH names one. */
export async function launch(firefoxPath = process.env.FIREFOX_PATH) {
  if (firefoxPath) return puppeteer.launch({ browser: 'firefox', executablePath: firefoxPath });
  return puppeteer.launch({ executablePath: await findChrome(), args: CHROME_ARGS });
}

/** Runs in the page before its scripts: `advance(steps)` is then the only thing that makes animation frames. */
export function installClock() {
  const realFrame = requestAnimationFrame.bind(window);
  const waiting = new Map();
  let lastId = 0;
  let nowMs = 0;
  window.requestAnimationFrame = (callback) => (waiting.set(++lastId, callback), lastId);
  window.cancelAnimationFrame = (id) => waiting.delete(id);
  window.framesWaiting = () => waiting.size;
  window.settle = async () => {
    for (let i = 0; i < 4; i++) await new Promise((resolve) => realFrame(() => setTimeout(resolve)));
  };
  window.frameAfter = (ms) => {
    nowMs += ms;
    for (const [id, callback] of [...waiting]) if (waiting.delete(id)) callback(nowMs);
  };
  window.advance = (steps) => {
    // The first frame after a start only sets the game's clock, so one of no length goes first.
    for (let stride = 0; stride || steps > 0; steps -= stride, stride = Math.min(steps, 12)) {
      window.frameAfter((stride * 1000) / 60);
    }
  };
}

/** Runs in the page before its scripts: gathers the game's events in `heard`. */
export function installEars() {
  window.heard = [];
  for (const type of ['catch', 'escape', 'score', 'gameover', 'statechange']) {
    addEventListener(type, ({ detail }) => window.heard.push({ type, ...detail }));
  }
}

/**
 * Opens a page with storage of its own, the stepped clock and the ears. `page.problems` gathers its errors and
 * console warnings. `before` is one more function to run before its scripts.
 */
export async function open(browser, url, { viewport = { width: 1000, height: 700 }, before } = {}) {
  const page = await (await browser.createBrowserContext()).newPage();
  page.problems = [];
  page.on('pageerror', (error) => page.problems.push(error.message));
  page.on('console', (message) => ['error', 'warn'].includes(message.type()) && page.problems.push(message.text()));
  await page.setViewport(viewport);
  for (const script of [installClock, installEars, before]) if (script) await page.evaluateOnNewDocument(script);
  await page.goto(url);
  await settle(page);
  return page;
}

export const settle = (frame) => frame.evaluate(() => window.settle());
export const advance = (frame, steps) => frame.evaluate((count) => window.advance(count), steps);

/** Reads a property of a game. */
export const read = (frame, name, game = 'fishing-time') => frame.$eval(game, (element, key) => element[key], name);

/** Clicks a game's main button (Play, Resume or Play again) with the real mouse. */
export async function clickPrimary(frame, game = 'fishing-time') {
  await settle(frame);
  await frame.$eval(game, ({ shadowRoot }) => shadowRoot.getAnimations().forEach((animation) => animation.finish()));
  await (await frame.$(`${game} >>> [data-primary]`)).click();
  await settle(frame);
}

/** Clicks Play, then presses the real Space key six times a second of game time until the round stops. */
export async function playRound(page, frame = page, game = 'fishing-time') {
  await clickPrimary(frame, game);
  while ((await read(frame, 'state', game)) === 'playing') {
    await advance(frame, 10);
    await page.keyboard.press(' ');
  }
  await settle(frame);
  return frame.evaluate(() => window.heard.findLast(({ type }) => type === 'gameover'));
}
