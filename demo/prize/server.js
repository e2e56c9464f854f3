import { randomUUID } from 'node:crypto';
import { createServer } from 'node:http';
import { fileURLToPath } from 'node:url';
import { verifyReplay } from 'fishing-time/engine';
import sirv from 'sirv';

/** Time for a round at half speed, with a long pause. */
const SEED_LIFE_MS = 15 * 60_000;
const MAX_OPEN_SEEDS = 10_000;
/** A round of two minutes with a new input at every step is under half of this. */
const MAX_BODY_BYTES = 32_768;
/** Two clocks never quite agree. */
const CLOCK_SLACK = 0.98;

class Refusal extends Error {
  constructor(status, message) {
    super(message);
    this.status = status;
  }
}

async function readJson(request) {
  const chunks = [];
  let bytes = 0;
  for await (const chunk of request.iterator({ destroyOnReturn: false })) {
    if ((bytes += chunk.length) > MAX_BODY_BYTES) throw new Refusal(413, 'The request is too large.');
    chunks.push(chunk);
  }
  try {
    return JSON.parse(Buffer.concat(chunks)) ?? {};
  } catch {
    throw new Refusal(400, 'The request is not JSON.');
  }
}

/** Gives a coupon for a winning round on a seed that it issued. `now` is in milliseconds. */
export function createPrizeServer({ rules = { duration: 60, winScore: 200 }, now = Date.now } = {}) {
  /** When each open seed was issued, the oldest first. */
  const seeds = new Map();

  function issueSeed() {
    for (const [seed, issuedAt] of seeds) {
      if (now() - issuedAt <= SEED_LIFE_MS) break;
      seeds.delete(seed);
    }
    if (seeds.size >= MAX_OPEN_SEEDS) throw new Refusal(503, 'Too many rounds are open. Try again soon.');
    const seed = randomUUID();
    seeds.set(seed, now());
    return { seed };
  }

  function claim({ seed, replay }) {
    const age = now() - seeds.get(seed);
    // Nothing is awaited between looking a seed up and spending it, so two requests at once cannot both have it.
    if (!seeds.delete(seed)) throw new Refusal(409, 'This seed was never issued, or has been used.');
    if (age > SEED_LIFE_MS) throw new Refusal(410, 'This seed has expired.');
    if (age < rules.duration * 1000 * CLOCK_SLACK)
      throw new Refusal(422, 'The round came back sooner than it could be played.');
    const verdict = verifyReplay(replay, { ...rules, seed });
    if (!verdict.ok) throw new Refusal(422, verdict.reason);
    const coupon = verdict.result === 'win' ? `FISH-${randomUUID().slice(0, 8).toUpperCase()}` : undefined;
    return { score: verdict.score, coupon };
  }

  const routes = new Map([
    ['GET /rules', () => rules],
    ['POST /seed', issueSeed],
    ['POST /claim', async (request) => claim(await readJson(request))],
  ]);
  const [page, build] = ['public', '../../dist'].map((folder) =>
    sirv(fileURLToPath(new URL(folder, import.meta.url)), { dev: true }),
  );

  return createServer(async (request, response) => {
    const route = routes.get(`${request.method} ${request.url}`);
    if (!route) return (request.url === '/fishing-time.js' ? build : page)(request, response);
    const reply = (status, body) =>
      response.writeHead(status, { 'content-type': 'application/json', connection: 'close' }).end(JSON.stringify(body));
    try {
      reply(200, await route(request));
    } catch (error) {
      reply(error.status ?? 500, { error: error instanceof Refusal ? error.message : 'Something went wrong.' });
    }
  });
}
