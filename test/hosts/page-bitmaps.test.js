import assert from 'node:assert/strict';
import { test } from 'node:test';
import { advance, clickPrimary, settle } from './support/browser.js';
import { GAME, isPainted, keepBitmaps, usePages } from './support/pages.js';

const { visit } = usePages();

for (const above of ['100vh', '400vh']) {
  test(`a game ${above} down the page makes no bitmaps until it is scrolled to`, async () => {
    const page = await visit(`<style>body { margin: 0 }</style><div style="height:${above}"></div>${GAME}`, {
      before: keepBitmaps,
    });
    assert.equal(await page.evaluate(() => window.bitmaps.length), 0);
    await page.$eval('fishing-time', (game) => game.scrollIntoView());
    await settle(page).then(() => settle(page));
    assert.ok(await isPainted(page));
  });
}

test('sprites are freed by the time that they go unused, however few frames that takes', async () => {
  const page = await visit('<fishing-time seed="a"></fishing-time>', { before: keepBitmaps });
  // A closed bitmap has no width.
  const freed = () => page.evaluate(() => window.bitmaps.filter(({ width }) => !width).length);
  assert.equal(await freed(), 1, "the backdrop's first half has gone");
  await clickPrimary(page);
  await advance(page, 8 * 60);
  assert.equal(await freed(), 1);
  await advance(page, 5 * 60);
  assert.ok((await freed()) > 10, "the poster's fish have gone");
});
