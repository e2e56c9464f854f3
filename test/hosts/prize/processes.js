// The example as it is deployed: start.js, in processes of its own.
import assert from 'node:assert/strict';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { test } from 'node:test';
import { client, EXAMPLE, openPostgres, postgres, settings } from '../support/prize.js';
import { start } from '../support/programs.js';

const PRELOAD = new URL('../support/prize-preload.js', import.meta.url).href;

/** Gives a function that starts one more server of a campaign with this stock. */
function deploy(t, DATABASE_URL, stock) {
  const folder = mkdtempSync(join(tmpdir(), 'prize-'));
  const env = { DATABASE_URL, PORT: '0', PRIZE_DATA: join(folder, 'data'), PRIZE_CAMPAIGN: join(folder, 'c.yaml') };
  writeFileSync(env.PRIZE_CAMPAIGN, settings({ rewards: { 1: { name: 'A hat', stock } } }));
  const programs = [];
  t.after(() => Promise.all(programs.map((program) => program.stop())).then(() => rmSync(folder, { recursive: true })));
  return async () => {
    const program = start([process.execPath, '--import', PRELOAD, 'start.js'], { cwd: EXAMPLE, env });
    programs.push(program);
    const server = client((await program.printed(/http:\/\/127\.0\.0\.1:\d+/))[0]);
    const claim = (round, headers) => server.post('/claim', round, { 'ahead-ms': 20_000, ...headers });
    return {
      ...server,
      claim,
      ended: program.ended,
      left: async () => (await server.get('/campaign')).rewards[0].left,
    };
  };
}

test('two servers on one PostgreSQL give one coupon for a seed, and the last coupon once', async (t) => {
  // An empty database, so that they also race to make the tables and the key.
  const db = openPostgres(postgres.url);
  await db.query('CREATE DATABASE pair').finally(db.close);
  const launch = deploy(t, postgres.url.replace('/postgres?', '/pair?'), 3);
  const servers = await Promise.all([launch(), launch()]);
  const together = (rounds) => Promise.all(rounds.map((round, i) => servers[i % 2].claim(round)));

  const same = await together(Array(16).fill(await servers[0].played()));
  assert.match(same[0].coupon, /^FISH/);
  assert.deepEqual(same, Array(16).fill(same[0]));

  const one = await servers[1].played();
  const other = await servers[1].played({ seed: one.seed, field: 'mobile-tall' });
  assert.deepEqual((await together([one, other])).map(({ status }) => status).sort(), [200, 409]);
  assert.equal(await servers[0].left(), 1);

  const rounds = await Promise.all(Array.from({ length: 16 }, () => servers[0].played()));
  const answers = await together(rounds);
  assert.ok(answers.every(({ status, stars }) => status === 200 && stars));
  assert.equal(answers.filter(({ coupon }) => coupon).length, 1);
  assert.deepEqual(await together(rounds.toReversed()), answers.toReversed());
});

for (const [name, url] of Object.entries({ PostgreSQL: postgres.url, PGlite: '' })) {
  test(`kill -9 in mid-claim on ${name} loses no coupon and doubles none`, async (t) => {
    const launch = deploy(t, url, 3);
    let server = await launch();
    const rounds = [await server.played(), await server.played(), await server.played(), await server.played()];
    const answers = [await server.claim(rounds[0])];

    for (const [die, leftAfterKill] of [
      ['before the commit', 2],
      ['after the commit', 0],
    ]) {
      const round = rounds[answers.length];
      await assert.rejects(server.claim(round, { die }));
      assert.equal((await server.ended)[1], 'SIGKILL');
      server = await launch();
      assert.equal(await server.left(), leftAfterKill, die);
      answers.push(await server.claim(round));
    }
    assert.equal(new Set(answers.flatMap(({ coupon }) => coupon ?? [])).size, 3);
    if (!url) await assert.rejects(launch(), /Another server is using/);
    for (const [i, answer] of answers.entries()) assert.deepEqual(await server.claim(rounds[i]), answer);
    assert.equal((await server.claim(rounds[3])).coupon, null);
  });
}
