import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { advance, clickPrimary, read, settle } from './support/browser.js';
import { boxOf, call, isPainted, usePages } from './support/pages.js';
import { press, setSail } from './demo-moves.js';
import { ROOT, startSite } from './support/site.js';

const world = usePages();
const DOC = readFileSync(`${ROOT}docs/recipes.md`, 'utf8');
const [dialog, lost, worker, registration, kiosk, counting, ...untested] = [
  ...DOC.matchAll(/^```\w+\n(.*?)^```/gms),
].map(([, code]) => code);
const viewport = { width: 640, height: 480 };
const visit = (body, options) => world.visit(body, { head: '', viewport, ...options });
const until = (page, condition) => page.waitForFunction(condition, { polling: 50 });

async function choosePractice(page) {
  await press(page, 'Settings');
  await page.$$eval('fishing-time >>> label', (all) =>
    all.find((each) => each.textContent.includes('Practice')).click(),
  );
  await press(page, 'Back');
}

test('every block has a test', () => assert.deepEqual(untested, []));

test('a dialog loads the game once, when asked, and closing it pauses the round', async () => {
  const page = await visit(dialog);
  const loads = () => page.$$eval('script[src]', (all) => all.length);
  assert.equal(await loads(), 0);
  await page.click('#open-game');
  await until(page, () => document.activeElement.localName === 'fishing-time');
  await settle(page);
  await page.keyboard.press(' ');
  await advance(page, 60);
  await page.keyboard.press('Escape');
  assert.deepEqual([await read(page, 'state'), await read(page, 'open', 'dialog')], ['paused', true]);
  await page.keyboard.press('Escape');
  assert.equal(await read(page, 'open', 'dialog'), false);
  await page.click('#open-game');
  await clickPrimary(page);
  assert.equal(await read(page, 'state'), 'playing');
  await page.$eval('dialog', (element) => element.close());
  await settle(page);
  assert.deepEqual(
    [await read(page, 'state'), await read(page, 'timeLeft'), await loads(), page.problems],
    ['paused', 59, 1, []],
  );
});

test('the page for a lost visitor plays at any address, and with the server gone', async (context) => {
  const site = await startSite();
  context.after(() => site.close());
  site.add(worker, { 'content-type': 'text/javascript' }, '/offline-worker.js');
  site.add(`<!doctype html>${lost}`, {}, '/offline.html');
  const page = await world.open(site.add(`<!doctype html>${lost}`, {}, '/no/such/page'), { viewport });
  assert.ok(await isPainted(page));
  await page.goto(site.add(registration));
  await until(page, async () => (await navigator.serviceWorker.ready).active.state === 'activated');
  site.close();
  await (await page.createCDPSession()).send('Network.clearBrowserCache');
  await page.goto(`${site.origin}/shop/basket`);
  await clickPrimary(page);
  assert.deepEqual([await read(page, 'state'), await isPainted(page)], ['playing', true]);
});

/** Runs in the page: keeps the latest timer of 45 s, for the test to run in place of waiting. */
function keepIdleTimer() {
  const real = setTimeout;
  window.setTimeout = (callback, ms) => (ms === 45_000 && (window.walkAway = callback), real(callback, ms));
}

test("a kiosk fills the screen, and forgets a visitor's practice", async () => {
  const page = await visit(kiosk, { before: keepIdleTimer });
  const { width, height } = await boxOf(page, 'fishing-time');
  assert.deepEqual({ width, height }, viewport);
  await choosePractice(page);
  await clickPrimary(page);
  assert.ok(await page.$eval('fishing-time', ({ timeLeft }) => timeLeft === Infinity));
  await page.evaluate(() => window.walkAway());
  assert.equal(await read(page, 'state'), 'ready');
  await clickPrimary(page);
  assert.deepEqual([await read(page, 'timeLeft'), page.problems], [60, []]);
});

test('counts Play, Start over, Play again and a voyage, but no resume or practice', async () => {
  const page = await visit(counting, { head: '<script src="voyage.js" defer></script>' });
  const tracked = () => page.evaluate(() => window.dataLayer.map(({ event }) => event.slice('fishing_'.length)).join());
  await page.$eval('fishing-time', (game) =>
    Object.assign(game, { duration: 5 }).append(document.createElement('fishing-voyage')),
  );
  await clickPrimary(page);
  for (const [button, expected] of [
    ['Resume', 'play'],
    ['Start over', 'play,play'],
  ]) {
    await advance(page, 30);
    await call(page, 'pause');
    await press(page, button);
    assert.equal(await tracked(), expected);
  }
  await advance(page, 360);
  await until(
    page,
    () => (window.advance(12), !document.querySelector('fishing-time').shadowRoot.querySelector('.actions').inert),
  );
  await press(page, 'Play again');
  await call(page, 'reset');
  await setSail(page);
  await call(page, 'reset');
  await choosePractice(page);
  await clickPrimary(page);
  assert.deepEqual([await read(page, 'state'), await tracked()], ['playing', 'play,play,finish,play,play']);
});
