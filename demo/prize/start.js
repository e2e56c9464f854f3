import { once } from 'node:events';
import { readFile } from 'node:fs/promises';
import { fileURLToPath } from 'node:url';
import { readCampaign } from './campaign.js';
import { openEmbedded, openPostgres } from './database.js';
import { createPrizeApp } from './server.js';
import { openStore } from './store.js';

const { DATABASE_URL, PRIZE_CAMPAIGN, PRIZE_DATA, PRIZE_HOST, PORT } = process.env;
const here = (name) => fileURLToPath(new URL(name, import.meta.url));

try {
  const campaign = readCampaign(await readFile(PRIZE_CAMPAIGN || here('campaign.yaml'), 'utf8'));
  const db = DATABASE_URL ? openPostgres(DATABASE_URL) : await openEmbedded(PRIZE_DATA || here('data'));
  const app = createPrizeApp({ campaign, store: await openStore(db, campaign) });
  const host = PRIZE_HOST || '127.0.0.1';
  // The same port each time if it is free, because a browser keeps claims and codes by address.
  const server = app.listen(Number(PORT || 8017), host);
  await once(server, 'listening').catch((error) => {
    if (PORT) throw error;
    return once(server.listen(0, host), 'listening');
  });
  console.log(`The prize example is at http://${host.includes(':') ? `[${host}]` : host}:${server.address().port}/`);
} catch (error) {
  console.error(`The prize example cannot start: ${error.message || error.code}`);
  process.exit(1);
}
