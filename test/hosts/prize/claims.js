import assert from 'node:assert/strict';
import { connect } from 'node:net';
import { text } from 'node:stream/consumers';
import { test } from 'node:test';
import { verifyReplay } from '../../../dist/lib/engine/index.js';
import { DAY_MS, postgres, ROUND, serve } from '../support/prize.js';

const idle = () => () => ({});

test('a claim gives the same answer at any time, and another replay for its seed gives none', async (t) => {
  const site = await serve(t, { closes: '2030-06-20', timeZone: 'UTC' });
  const [round, paused, late] = [await site.round(), await site.round(), await site.round()];
  const answer = await site.post('/claim', round);
  assert.match(answer.coupon, /^FISH-\w{10}$/);
  assert.equal((await site.post('/claim', await site.round({ seed: round.seed, bot: idle }))).status, 409);
  assert.equal((await site.post('/claim', { ...round, seed: round.seed.toUpperCase() })).status, 409);

  await site.restart();
  site.nowMs += 10 * DAY_MS;
  assert.match((await site.post('/seed')).error, /closed on 20 June 2030/);
  assert.match((await site.post('/claim', paused)).coupon, /^FISH/);
  site.nowMs += 400 * DAY_MS;
  assert.equal((await site.post('/claim', late)).status, 410);
  await site.restart({ round: { ...ROUND, winScore: 900 } });
  assert.deepEqual(await site.post('/claim', { ...round, replay: `${round.replay}\n` }), answer);
});

test('a round cannot come back too soon, however its duration is typed', async (t) => {
  for (const [duration, seconds] of [
    ['1:00', 60],
    ['90s', 90],
    [undefined, 120],
  ]) {
    const site = await serve(t, { round: { ...ROUND, duration } });
    const round = await site.played();
    site.nowMs += seconds * 900;
    assert.match((await site.post('/claim', round)).error, /sooner/);
    site.nowMs += seconds * 100;
    assert.match((await site.post('/claim', round)).coupon, /^FISH/);
  }
});

test('a round that ends on its win can be claimed as soon as it could have been played', async (t) => {
  const site = await serve(t, { round: { ...ROUND, duration: 120, endOnWin: true } });
  const round = await site.played();
  const { seconds } = verifyReplay(round.replay, { ...(await site.get('/rules')), seed: round.seed });
  assert.ok(seconds < 60);
  site.nowMs += Math.floor(seconds * 900);
  assert.equal((await site.post('/claim', round)).status, 425);
  site.nowMs += Math.ceil(seconds * 100);
  assert.match((await site.post('/claim', round)).coupon, /^FISH/);
});

test('other rules, other seeds and bad requests are refused, and spend nothing', async (t) => {
  const site = await serve(t);
  const round = await site.round();
  for (const [body, status, message] of [
    [await site.round({ seed: round.seed, winScore: 1 }), 422, /other rules/],
    [await site.round({ seed: round.seed, rulesVersion: 1 }), 422, /another version/],
    [{ ...round, replay: (await site.round()).replay }, 422, /another seed/],
    [{ ...round, seed: round.seed.replace(/^1/, '0') }, 409, /not issued/],
    [{ ...round, replay: 'x'.repeat(2_000_000) }, 413, /over 32768 bytes/],
    ...['x'.repeat(21), 'x'.repeat(30_000), 'a\0b', '\u200b', 7].map((nickname) => [
      { ...round, nickname },
      400,
      /1 to 20/,
    ]),
    ['{', 400, /not JSON/],
    ['[]', 400, /a seed and a replay/],
  ]) {
    const answer = await site.post('/claim', body);
    assert.match(answer.error, message);
    assert.equal(answer.status, status);
  }
  assert.match((await site.post('/claim', round)).coupon, /^FISH/);
  assert.equal((await site.post('/claim', await site.round({ bot: idle }))).coupon, null);
});

test('rewards go by stars and step down as they run out, and the board holds the ten best', async (t) => {
  const rewards = { 1: { name: 'Pin', stock: 1 }, 2: { name: 'Hat', stock: 1 }, 3: { name: 'Mug', stock: 1 } };
  const site = await serve(t, { rewards, round: { ...ROUND, stars: '10 400' } });
  const answers = [];
  for (let i = 0; i < 12; i++)
    answers.push(await site.post('/claim', { ...(await site.round()), nickname: `Zoë ${i}` }));
  assert.deepEqual(
    answers.map(({ reward }) => reward),
    ['Hat', 'Pin', ...Array(10).fill(null)],
  );
  const best = answers.sort((a, b) => b.score - a.score).map(({ nickname, score }) => ({ nickname, score }));
  assert.deepEqual(await site.get('/board'), best.slice(0, 10));
});

test('seeds need no database, and a claim outlives a crash of it', async (t) => {
  t.mock.method(console, 'error', () => {});
  const site = await serve(t);
  const [before, during] = [await site.round(), await site.round()];
  const answer = await site.post('/claim', before);
  postgres.crash();
  try {
    assert.equal((await site.post('/claim', during)).status, 503);
    assert.ok((await site.post('/seed')).seed);
  } finally {
    postgres.start();
  }
  assert.deepEqual(await site.post('/claim', before), answer);
  assert.match((await site.post('/claim', during)).coupon, /^FISH/);
});

test('10,000 unused seeds lock nobody out', async (t) => {
  const site = await serve(t);
  // Down one connection without waiting, which is many times quicker than fetch.
  const request = (connection) => `POST /seed HTTP/1.1\r\nHost: localhost\r\nConnection: ${connection}\r\n\r\n`;
  const socket = connect(new URL(site.origin).port, '127.0.0.1');
  socket.write(request('keep-alive').repeat(9999) + request('close'));
  assert.equal(new Set((await text(socket)).match(/"seed":"[^"]+/g)).size, 10_000);
  assert.match((await site.post('/claim', await site.round())).coupon, /^FISH/);
});
