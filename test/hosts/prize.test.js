import assert from 'node:assert/strict';
import { once } from 'node:events';
import { after, before, test } from 'node:test';
import { createPrizeServer } from '../../demo/prize/server.js';
import { Round } from '../../dist/lib/engine/index.js';
import { expert } from '../bots/bots.js';
import { play } from '../bots/play.js';
import { advance, clickPrimary, read, sleep } from './support/browser.js';
import { usePages } from './support/pages.js';

const world = usePages();
const rules = { duration: 20, winScore: 5, roster: 'clown-fish butterfly-fish' };
let nowMs = 0;
const server = createPrizeServer({ rules, now: () => nowMs });
let origin;

before(async () => {
  await once(server.listen(0, '127.0.0.1'), 'listening');
  origin = `http://127.0.0.1:${server.address().port}`;
});
after(() => server.close());

async function post(path, body) {
  const response = await fetch(origin + path, {
    method: 'POST',
    body: typeof body === 'string' ? body : JSON.stringify(body),
  });
  return { status: response.status, ...(await response.json()) };
}

/** A round on a new seed, which took this long. */
async function played(seconds, bot = expert(), options = {}) {
  const { seed } = await post('/seed');
  nowMs += seconds * 1000;
  return { seed, replay: play(new Round({ ...rules, ...options, seed }), bot).outcome.replay };
}

test('a round played in Chromium earns a coupon, and Play again gets a new seed', async () => {
  const page = await world.open(origin);
  await page.waitForSelector('fishing-time:not([hidden])');
  const coupons = new Set();
  for (let round = 0; round < 2; round++) {
    await clickPrimary(page);
    await page.waitForFunction(() => document.querySelector('fishing-time').state === 'playing', { polling: 20 });
    nowMs += 20_000;
    while ((await read(page, 'state')) === 'playing') await page.keyboard.press(' ').then(() => advance(page, 10));
    await sleep(1400);
    const text = await read(page, 'innerText', '#prize');
    assert.match(text, /^Your coupon: FISH-\w{8}$/);
    coupons.add(text);
  }
  const seeds = await page.evaluate(() => window.heard.flatMap(({ seed }) => seed ?? []));
  assert.deepEqual([coupons.size, new Set(seeds).size, page.problems], [2, 2, []]);
});

test('a seed is good once, also for requests at the same moment', async () => {
  const round = await played(20);
  const replies = await Promise.all(Array.from({ length: 8 }, () => post('/claim', round)));
  assert.deepEqual(replies.map(({ status }) => status).sort(), [200, ...Array(7).fill(409)]);
  assert.equal(replies.filter(({ coupon }) => coupon).length, 1);
});

test('it refuses a round that is too soon, too late, by easier rules, for another seed, or lost', async () => {
  assert.match((await post('/claim', await played(15))).error, /sooner/);
  assert.match((await post('/claim', await played(16 * 60))).error, /expired/);
  assert.match((await post('/claim', await played(20, expert(), { winScore: 1 }))).error, /other rules/);
  assert.match(
    (await post('/claim', { ...(await played(20)), replay: (await played(20)).replay })).error,
    /another seed/,
  );
  assert.match((await post('/claim', { seed: 'mine', replay: '' })).error, /never issued/);
  assert.deepEqual(await post('/claim', await played(20, () => () => ({}))), { status: 200, score: 0 });
});

test('it refuses a body that is too large or is not JSON', async () => {
  const statuses = await Promise.all(
    ['x'.repeat(40_000), '{', 'null', '[]'].map(async (body) => (await post('/claim', body)).status),
  );
  assert.deepEqual(statuses, [413, 400, 409, 409]);
});
