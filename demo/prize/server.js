import { fileURLToPath } from 'node:url';
import express from 'express';
import { claim, Refusal } from './claim.js';
import { SCRIPT } from './game.js';
import { issueSeed } from './seeds.js';

/** Two minutes with a new input at every step is under half of this. */
const BYTES_FOR_TWO_MINUTES = 32_768;

function explain(error, request, response, next) {
  if (response.headersSent) return next(error);
  if (error.limit) return response.status(413).json({ error: `The request is over ${error.limit} bytes.` });
  if (error.type === 'entity.parse.failed') return response.status(400).json({ error: 'The request is not JSON.' });
  if (error instanceof Refusal || error.expose) return response.status(error.status).json({ error: error.message });
  console.error(error);
  response.status(503).json({ error: 'Something went wrong. Try again.' });
}

/** The routes, as an Express app. `now` gives milliseconds. */
export function createPrizeApp({ campaign, store, now = () => Date.now() }) {
  const limit = BYTES_FOR_TWO_MINUTES * Math.ceil(campaign.rules.duration / 120);
  const app = express().disable('x-powered-by');

  app.use(express.static(fileURLToPath(new URL('public', import.meta.url))));
  for (const name of ['fishing-time.js', 'voyage.js']) {
    const file = fileURLToPath(new URL(name, SCRIPT));
    app.get(`/${name}`, (request, response) => response.sendFile(file, { dotfiles: 'allow' }));
  }

  // Your sign-in and your rate limit go here.

  app.get('/rules', (request, response) => response.json(campaign.rules));
  app.get('/board', async (request, response) => response.json(await store.board()));
  app.get('/campaign', async (request, response) => {
    response.json({ closed: campaign.whyClosed(now()), rewards: await store.rewardsLeft() });
  });

  app.post('/seed', (request, response) => {
    const closed = campaign.whyClosed(now());
    if (closed) throw new Refusal(403, closed);
    response.json({ seed: issueSeed(store.key, now()) });
  });

  app.post('/claim', express.json({ limit, type: () => true }), async (request, response) => {
    response.json(await claim({ campaign, store, now }, request.body ?? {}));
  });

  return app.use(explain);
}
