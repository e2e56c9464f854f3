// What needs a time zone, a turning phone or a server of its own.
import assert from 'node:assert/strict';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { test } from 'node:test';
import { advance, clickPrimary, read, settle } from './support/browser.js';
import { call, PHONE, usePages } from './support/pages.js';

const { visit } = usePages();
const textOf = (page, selector) => page.$eval(`fishing-time >>> ${selector}`, ({ textContent }) => textContent);

/** Gives a function that casts once in the daily sea at a time, and one that reads the streak at a time. */
async function livingIn(zone, stored) {
  const page = await visit('<fishing-time seed="daily"></fishing-time>');
  await page.emulateTimezone(zone);
  if (stored) await page.evaluate((item) => localStorage.setItem('fishing-time:default', JSON.stringify(item)), stored);
  const goalAt = async (time) => {
    await page.evaluate((local) => (Date.now = () => Date.parse(local)), time);
    await call(page, 'reset');
    await settle(page);
    return textOf(page, '[part=goal]');
  };
  const castAt = async (time) => {
    await goalAt(time);
    await call(page, 'start');
    await page.keyboard.press(' ');
    await advance(page, 2);
  };
  return {
    castAt,
    goalAt,
    daysAt: async (time) => Number((await goalAt(time)).match(/(\d+) days? in a row/)?.[1] ?? 0),
  };
}

test("a streak counts the player's own days, and the next sea is given by their clock", async () => {
  const { castAt, daysAt, goalAt } = await livingIn('America/Los_Angeles');
  await castAt('2027-03-01T15:00');
  await castAt('2027-03-02T17:00');
  assert.equal(await daysAt('2027-03-03T23:00'), 2);
  assert.match(await goalAt('2027-03-03T09:00'), /Next sea at 4:00\sPM/);
  assert.equal(await daysAt('2027-03-04T00:30'), 0);
});

test('a cast under a wrong clock ends no streak', async () => {
  const { castAt, daysAt } = await livingIn('Europe/Berlin');
  for (const day of ['2027-03-01', '2027-03-02', '2001-01-01', '2027-02-20', '2031-06-01', '2027-03-03'])
    await castAt(`${day}T12:00`);
  assert.equal(await daysAt('2027-03-03T20:00'), 3);
});

test('a streak that was stored by UTC dates is carried over, on either side of Greenwich', async () => {
  const day = Date.parse('2027-03-02') / 86_400_000;
  // Each last played on 2 March by UTC: on the 1st, the 2nd and the 3rd by their own calendars.
  for (const [zone, nextDay] of [
    ['America/Los_Angeles', '2027-03-03'],
    ['UTC', '2027-03-03'],
    ['Asia/Tokyo', '2027-03-04'],
  ]) {
    const { castAt, daysAt } = await livingIn(zone, { version: 1, daily: { streak: [day, 5] } });
    assert.equal(await daysAt(`${nextDay}T12:00`), 5, zone);
    await castAt(`${nextDay}T12:00`);
    assert.equal(await daysAt(`${nextDay}T13:00`), 6, zone);
  }
});

test('turning a phone pauses, and suggests turning back until it is', async () => {
  const page = await visit('<fishing-time></fishing-time>', { viewport: PHONE });
  await clickPrimary(page);
  await page.setViewport({ ...PHONE, width: PHONE.height, height: PHONE.width, isLandscape: true });
  await settle(page);
  assert.equal(await read(page, 'state'), 'paused');
  assert.match(await textOf(page, '.card'), /Turn your screen back/);
  await page.setViewport(PHONE);
  await settle(page);
  assert.doesNotMatch(await textOf(page, '.card'), /Turn your screen back/);
});

test('a picture that failed once is asked for again at the next round', async (context) => {
  const statuses = [];
  const server = createServer((_, response) => {
    statuses.push(statuses.length ? 200 : 503);
    response.writeHead(statuses.at(-1), { 'content-type': 'image/svg+xml' });
    // A browser shows a picture whatever its status.
    response.end(
      statuses.length === 1
        ? 'Busy'
        : '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><path d="M0 0h9v9H0z"/></svg>',
    );
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  context.after(() => (server.close(), server.closeAllConnections()));
  const src = `http://127.0.0.1:${server.address().port}/mug.svg`;
  const page = await visit(`<fishing-time><fishing-species name="Mug" points="5" src="${src}"></fishing-time>`);
  while (!page.problems.some((problem) => problem.includes('did not load'))) await settle(page);
  const again = page.waitForResponse(src);
  await clickPrimary(page);
  await again;
  await settle(page);
  await call(page, 'start');
  await settle(page);
  assert.deepEqual(statuses, [503, 200]);
});
