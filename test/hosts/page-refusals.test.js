import assert from 'node:assert/strict';
import { test } from 'node:test';
import { advance, clickPrimary, installClock, installEars, playRound, read, settle } from './support/browser.js';
import { boxOf, call, GAME, isPainted, keepBitmaps, usePages } from './support/pages.js';

const { visit } = usePages();
const FULLSCREEN = 'fishing-time >>> [aria-label="Full screen"]';

const REFUSALS = {
  'reading localStorage throws': () =>
    Object.defineProperty(window, 'localStorage', {
      get() {
        throw new DOMException('denied', 'SecurityError');
      },
    }),
  'localStorage is null': () => Object.defineProperty(window, 'localStorage', { value: null }),
  'localStorage is full': () => {
    for (let size = 2 ** 22, key = 0; size >= 1; key++) {
      try {
        localStorage.setItem(key, 'x'.repeat(size));
      } catch {
        size /= 2;
      }
    }
  },
  'getGamepads throws': () =>
    (navigator.getGamepads = () => {
      throw new DOMException('denied', 'SecurityError');
    }),
  'getGamepads is missing': () => delete Navigator.prototype.getGamepads,
  'Web Audio is missing': () => delete window.AudioContext,
  'audio never unlocks': () => (AudioContext.prototype.resume = () => new Promise(() => {})),
};
for (const [what, before] of Object.entries(REFUSALS)) {
  test(`when ${what}, a round plays and the best score is remembered`, async () => {
    const page = await visit(GAME, { before });
    await page.evaluate(() => dispatchEvent(new Event('gamepadconnected')));
    const { best } = await playRound(page);
    await call(page, 'reset');
    assert.deepEqual([best > 0, await read(page, 'best'), page.problems], [true, best, []]);
  });
}

test('two tabs never lower the stored best', async () => {
  const first = await visit('<fishing-time seed="a" duration="60"></fishing-time>');
  await call(first, 'start');
  await call(first, 'pause');
  const second = await first.browserContext().newPage();
  for (const script of [installClock, installEars]) await second.evaluateOnNewDocument(script);
  await second.goto(first.url());
  const { best } = await playRound(second);
  await first.bringToFront();
  // A round that began before the other tab's record, and stops at its first gain.
  await call(first, 'resume');
  await first.keyboard.press(' ');
  for (let taps = 0; taps < 300 && (await read(first, 'score')) <= 0; taps++)
    await first.keyboard.press(' ').then(() => advance(first, 10));
  const lower = await read(first, 'score');
  await first.reload();
  assert.deepEqual([lower > 0 && lower < best, await read(first, 'best')], [true, best]);
});

test('full screen fills the screen, keeps the round, and has a way out', async () => {
  const page = await visit(`<div style="width:600px">${GAME}</div>`);
  await clickPrimary(page);
  for (const full of [true, false]) {
    await page.click(FULLSCREEN);
    await page.waitForFunction((wanted) => !!document.fullscreenElement === wanted, { polling: 20 }, full);
    await settle(page);
    const { width } = await boxOf(page, 'fishing-time >>> canvas');
    assert.deepEqual(
      [width, await read(page, 'state')],
      [full ? await page.evaluate(() => innerWidth) : 600, 'playing'],
    );
  }
});

test('the full screen button is hidden where it is missing, and goes when it is refused', async () => {
  const missing = await visit(GAME, { before: () => delete Document.prototype.fullscreenEnabled });
  assert.equal(await missing.$(FULLSCREEN), null);
  const refused = await visit(GAME, {
    before: () => (Element.prototype.requestFullscreen = () => Promise.reject(new TypeError())),
  });
  await refused.click(FULLSCREEN);
  await settle(refused);
  assert.deepEqual([await refused.$(FULLSCREEN), refused.problems], [null, []]);
});

test('a lost context pauses the round, and is repainted from new caches', async () => {
  const page = await visit(GAME, { before: keepBitmaps });
  await clickPrimary(page);
  await advance(page, 30);
  await page.$eval('fishing-time >>> canvas', (canvas) => {
    canvas.dispatchEvent(new Event('contextlost'));
  });
  await settle(page);
  await page.$eval(
    'fishing-time >>> canvas',
    (canvas) => (
      window.bitmaps.forEach((bitmap) => bitmap.close()),
      canvas.getContext('2d').reset(),
      canvas.dispatchEvent(new Event('contextrestored'))
    ),
  );
  await settle(page);
  assert.deepEqual([await read(page, 'state'), await isPainted(page)], ['paused', true]);
});

test('with no context at all, it says that it cannot draw and plays no blind round', async () => {
  const page = await visit(GAME, { before: () => (HTMLCanvasElement.prototype.getContext = () => null) });
  await call(page, 'start');
  await settle(page);
  assert.match(await read(page, 'textContent', 'fishing-time >>> [role=alert]'), /cannot draw/);
  assert.deepEqual([await read(page, 'state'), page.problems], ['paused', []]);
});
