import assert from 'node:assert/strict';
import { test } from 'node:test';
import { verifyReplay } from '../../dist/lib/engine/index.js';
import { advance, clickPrimary, settle } from './support/browser.js';
import { centreOf, heading, usePages } from './support/pages.js';

const { visit } = usePages();
const viewport = { width: 700, height: 700, hasTouch: true };
const turned = (degrees) =>
  `<div style="width:640px;margin-top:150px;rotate:${degrees}deg"><fishing-time seed="a" duration="5"></fishing-time></div>`;

for (const degrees of [90, 180, -90]) {
  test(`under an ancestor turned by ${degrees} degrees, each touch arrow steers its own way`, async () => {
    const page = await visit(turned(degrees), { viewport });
    await page.touchscreen.tap(...(await centreOf(page, 'fishing-time >>> [data-primary]')));
    await settle(page);
    for (const way of ['Steer left', 'Steer right']) {
      const thumb = await page.touchscreen.touchStart(
        ...(await centreOf(page, `fishing-time >>> [aria-label="${way}"]`)),
      );
      assert.equal(await heading(page), way);
      await thumb.end();
    }
  });
}

test('under a turned ancestor, the boat follows the mouse as it does upright', async () => {
  const replays = [];
  for (const [degrees, [right, down]] of [
    [0, [-200, 0]],
    [90, [0, -200]],
  ]) {
    const page = await visit(turned(degrees), { viewport: { ...viewport, hasTouch: false } });
    await clickPrimary(page);
    const [x, y] = await centreOf(page, 'fishing-time');
    await page.mouse.move(x + right, y + down);
    await advance(page, 300);
    replays.push(await page.evaluate(() => window.heard.at(-1).replay));
  }
  assert.ok(verifyReplay(replays[0], { seed: 'a', duration: 5 }).ok);
  assert.match(replays[0].split('.')[5], /^9/, 'it steers left from the first step');
  assert.equal(replays[1], replays[0]);
});

for (const [how, css] of Object.entries({ 'at once': '', 'by a transition': 'transition:scale .3s' })) {
  test(`it is sharp again when an ancestor's scale changes ${how}`, async () => {
    const page = await visit(
      `<div id="slide" style="width:400px;transform-origin:0 0;${css}"><fishing-time style="height:300px"></fishing-time></div>`,
    );
    const canvas = await page.$('fishing-time >>> canvas');
    for (const scale of [2, 1]) {
      await page.$eval('#slide', ({ style }, by) => void (style.scale = by), scale);
      await page.waitForFunction(
        ({ width }, by) => width === 400 * by,
        { polling: 50, timeout: 10_000 },
        canvas,
        scale,
      );
    }
  });
}
