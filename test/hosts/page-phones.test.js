// What phones' browsers do, as near as Chromium can be made to do it.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { clickPrimary, read, settle } from './support/browser.js';
import { call, documentWith, GAME, usePages } from './support/pages.js';

const world = usePages();
const { visit } = world;

test('a browser without OffscreenCanvas is told that the game cannot run, and plays no round', async () => {
  const page = await visit(GAME, { before: () => delete window.OffscreenCanvas });
  await call(page, 'start');
  const alert = await page.$eval(
    'fishing-time >>> [role=alert]',
    (element) => element.checkVisibility() && element.textContent,
  );
  assert.deepEqual(
    [alert, await read(page, 'state'), page.problems],
    ['This browser cannot draw the game.', 'ready', []],
  );
});

test('in an iframe that is refused the focus, a round waits paused for the player', async () => {
  const inner = world.site.add(documentWith(GAME));
  const page = await visit(`<iframe src="${inner}" width="800" height="500"></iframe>`, { head: '' });
  const frame = await page.waitForFrame(inner);
  await frame.evaluate(() => {
    // As Safari does until the frame is touched.
    const { focus } = HTMLElement.prototype;
    HTMLElement.prototype.focus = () => {};
    addEventListener('pointerdown', () => (HTMLElement.prototype.focus = focus), { capture: true });
  });
  for (const method of ['start', 'resume']) {
    await call(frame, method);
    assert.equal(await read(frame, 'state'), 'paused');
  }
  await clickPrimary(frame);
  assert.equal(await read(frame, 'state'), 'playing');
});

test("every control has a tabindex, without which Safari's Tab skips it", async () => {
  const page = await visit(GAME);
  const untabbed = () => page.$$eval('fishing-time >>> :is(button, input):not([tabindex])', ({ length }) => length);
  assert.equal(await untabbed(), 0);
  await page.click('fishing-time >>> [data-command=settings]');
  await settle(page);
  assert.equal(await untabbed(), 0);
});

test('sound cues, and only they, override the silent switch while they play', async () => {
  for (const cues of [false, true]) {
    const page = await visit(GAME, { before: () => (navigator.audioSession = { type: 'auto' }) });
    await page.evaluate(
      (item) => localStorage.setItem('fishing-time:default', item),
      JSON.stringify({ version: 1, settings: { cues } }),
    );
    await clickPrimary(page);
    const type = () => page.evaluate(() => navigator.audioSession.type);
    assert.equal(await type(), cues ? 'playback' : 'auto');
    await call(page, 'pause');
    assert.equal(await type(), 'auto');
  }
});
