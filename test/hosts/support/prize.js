import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { fileURLToPath } from 'node:url';
import { Round } from '../../../dist/lib/engine/index.js';
import { expert } from '../../bots/bots.js';
import { play } from '../../bots/play.js';
import { startPostgres } from './postgres.js';
import { attempt, run } from './programs.js';

export const EXAMPLE = fileURLToPath(new URL('../../../demo/prize/', import.meta.url));
if ((await attempt(['npm', 'ls'], { cwd: EXAMPLE })).status)
  await run(['npm', 'ci', '--prefer-offline', '--no-audit', '--no-fund'], { cwd: EXAMPLE });

// Only now can these find their packages.
export const { readCampaign } = await import('../../../demo/prize/campaign.js');
export const { openEmbedded, openPostgres } = await import('../../../demo/prize/database.js');
const { createPrizeApp } = await import('../../../demo/prize/server.js');
const { openStore } = await import('../../../demo/prize/store.js');

export const postgres = startPostgres();
export const DAY_MS = 86_400_000;
/** Pressing without aiming wins this round. */
export const ROUND = { rulesVersion: 2, duration: 20, winScore: 5, roster: 'clown-fish butterfly-fish' };

/** The text of a settings file, with an id that no other test has. JSON is YAML. */
export const settings = (changes) =>
  JSON.stringify({ id: randomUUID(), round: ROUND, rewards: { 1: { name: 'A hat', stock: 100 } }, ...changes });

export function client(origin) {
  const get = async (path) => (await fetch(origin + path)).json();
  async function post(path, body, headers) {
    const text = typeof body === 'string' ? body : JSON.stringify(body);
    const response = await fetch(origin + path, { method: 'POST', body: text, headers });
    return { status: response.status, ...(await response.json()) };
  }
  /** A bot's round, on a new seed unless it is given one. */
  async function played({ bot = expert(), ...options } = {}) {
    const seed = options.seed ?? (await post('/seed')).seed;
    return { seed, replay: play(new Round({ ...(await get('/rules')), ...options, seed }), bot).outcome.replay };
  }
  return { origin, get, post, played };
}

/** The example in this process. A test moves `nowMs`, and sets `faults[path]` to stand in for a bad network. */
export async function serve(t, changes, db = openPostgres(postgres.url)) {
  const site = { db, nowMs: Date.UTC(2030, 5, 15), faults: {} };
  let app;
  site.restart = async (more) => {
    site.campaign = readCampaign(settings({ ...changes, ...(site.campaign && { id: site.campaign.id }), ...more }));
    app = createPrizeApp({ campaign: site.campaign, store: await openStore(db, site.campaign), now: () => site.nowMs });
  };
  await site.restart();
  const server = createServer((request, response) => {
    const fault = site.faults[request.url];
    return fault ? fault(request, response, app) : app(request, response);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  t.after(() => (server.close().closeAllConnections(), db.close()));
  Object.assign(site, client(`http://127.0.0.1:${server.address().port}`));
  /** A round that took as long as it should. */
  site.round = (options) => site.played(options).finally(() => (site.nowMs += site.campaign.rules.duration * 1000));
  return site;
}
