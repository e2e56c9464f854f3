import assert from 'node:assert/strict';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { test } from 'node:test';
import sirv from 'sirv';
import { advance, clickPrimary, playRound, read, settle } from './support/browser.js';
import { isPainted, usePages } from './support/pages.js';
import { ROOT } from './support/site.js';

const world = usePages();
const demo = (query = '') => world.open(`${world.site.origin}/site/${query}`);
const textOf = (page, selector) => page.$eval(`fishing-time >>> ${selector}`, ({ textContent }) => textContent);

test('keeps the chosen sea and theme', async () => {
  const page = await demo();
  for (const value of ['night', 'daily']) await page.click(`[value="${value}"]`);
  await page.reload();
  assert.deepEqual([await read(page, 'theme'), await read(page, 'seed')], ['night', 'daily']);
  assert.deepEqual(await page.$$eval(':checked', (all) => all.map(({ value }) => value)), ['reef', 'night', 'daily']);
});

test('a chip leaves a round in play as it is', async () => {
  const page = await demo();
  await clickPrimary(page);
  await advance(page, 60);
  for (const value of ['sunset', 'daily']) await page.click(`[value="${value}"]`);
  assert.deepEqual([await read(page, 'state'), await read(page, 'timeLeft')], ['paused', 119]);
  assert.equal(await read(page, 'hidden', '#next-round'), false);
});

test('a challenge shows the score to beat all through play, and beating it is a win', async () => {
  const page = await demo('?seed=a&beat=9');
  await clickPrimary(page);
  assert.match(await textOf(page, '[part=score]'), /\b10\s*$/);
  await page.$eval('fishing-time', (game) => Object.assign(game, { duration: 20, roster: 'clown-fish' }).reset());
  const { score } = await playRound(page);
  assert.ok(score > 9 && score < 500);
  assert.match(await textOf(page, '.card'), /YOU WIN!/);
});

for (const stall of ['before its headers', 'after its headers']) {
  test(`the installed demo opens from its copy when the connection stalls ${stall}`, async (context) => {
    const files = sirv(`${ROOT}dist/site`, { dev: true });
    let stalled = false;
    const server = createServer((request, response) => {
      if (!stalled) files(request, response);
      else if (stall.startsWith('after'))
        response.writeHead(200, { 'content-type': 'text/html' }).write('<!doctype html>');
    });
    await once(server.listen(0, '127.0.0.1'), 'listening');
    context.after(() => (server.close(), server.closeAllConnections()));
    const url = `http://127.0.0.1:${server.address().port}/`;
    const page = await world.open(url);
    await page.waitForFunction(() => navigator.serviceWorker.controller, { polling: 50 });
    stalled = true;
    await page.goto(`${url}?again`);
    await settle(page);
    assert.ok(await isPainted(page));
  });
}
