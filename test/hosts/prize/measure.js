// Claims a second, beside ten times the rows. For one core: taskset -c 0 node test/hosts/prize/measure.js
import assert from 'node:assert/strict';
import { mkdtempSync, rmSync } from 'node:fs';
import { cpus, loadavg, tmpdir } from 'node:os';
import { join } from 'node:path';
import { openEmbedded, openPostgres, postgres, serve } from '../support/prize.js';

const [WARM_UP, CLAIMS, AT_ONCE] = [50, 200, 8];
const CAMPAIGN = { round: { rulesVersion: 2, duration: 60, winScore: 5 }, rewards: { 1: { name: 'Hat', stock: 1e6 } } };
const FILL = `INSERT INTO claims SELECT md5(n::text), $1, md5(n::text), n % 3000, 1, md5(n::text), 'Hat'
  FROM generate_series((SELECT count(*) FROM claims) + 1, $2::int) n`;

async function claimsASecond(site, count) {
  const rounds = [];
  while (rounds.length < count) rounds.push(await site.round());
  const began = performance.now();
  const sender = async () => {
    while (rounds.length) assert.ok((await site.post('/claim', rounds.pop())).coupon);
  };
  await Promise.all(Array.from({ length: AT_ONCE }, sender));
  return Math.round((count * 1000) / (performance.now() - began));
}

const folder = mkdtempSync(join(tmpdir(), 'prize-'));
const databases = { PostgreSQL: () => openPostgres(postgres.url), PGlite: () => openEmbedded(folder) };
for (const [name, open] of Object.entries(databases)) {
  let close;
  const site = await serve({ after: (closer) => (close = closer) }, CAMPAIGN, await open());
  await claimsASecond(site, WARM_UP);
  for (const rows of [10_000, 100_000]) {
    await site.db.query(FILL, [site.campaign.id, rows]);
    console.log(`${name}, ${rows} rows: ${await claimsASecond(site, CLAIMS)} claims a second`);
  }
  await close();
}
rmSync(folder, { recursive: true });
console.log(`${cpus()[0].model}, Node ${process.version}, load ${loadavg()[0].toFixed(1)}`);
