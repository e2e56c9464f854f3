import { createHash } from 'node:crypto';
import { verifyReplay } from './game.js';
import { issuedAt } from './seeds.js';

/** Two clocks never quite agree. */
const CLOCK_SLACK = 0.98;
/** Something visible, and nothing that breaks a line or turns the text around. */
const NICKNAME = /^(?=.*[\p{L}\p{N}\p{P}\p{S}])[^\p{Cc}\p{Cs}\p{Zl}\p{Zp}\p{Bidi_Control}]{1,20}$/u;

/** An answer for the player to read. */
export class Refusal extends Error {
  constructor(status, message) {
    super(message);
    this.status = status;
  }
}

function readNickname(given) {
  const nickname = typeof given === 'string' ? given.normalize().trim() : (given ?? '');
  if (nickname === '' || (typeof nickname === 'string' && NICKNAME.test(nickname))) return nickname;
  throw new Refusal(400, 'A nickname is 1 to 20 characters of plain text.');
}

function verify({ rules, lastClaim }, { seed, replay, issued, now }) {
  if (now > lastClaim) throw new Refusal(410, 'The time to claim prizes has ended.');
  const verdict = verifyReplay(replay, { ...rules, seed });
  if (!verdict.ok) throw new Refusal(422, verdict.reason);
  if (now - issued < verdict.seconds * 1000 * CLOCK_SLACK)
    throw new Refusal(425, 'The round came back sooner than it could be played.');
  return verdict;
}

/** Safe to repeat: a seed's first good replay decides its answer for good. A refusal spends nothing. */
export async function claim({ campaign, store, now }, { seed, replay, nickname: typed }) {
  if (typeof seed !== 'string' || typeof replay !== 'string') throw new Refusal(400, 'Send a seed and a replay.');
  const nickname = readNickname(typed);
  const issued = issuedAt(store.key, seed);
  if (issued === undefined) throw new Refusal(409, 'This seed was not issued for this contest.');
  const replayHash = createHash('sha256').update(replay.replace(/\s/g, '')).digest('hex');

  // An earlier answer comes before the dates and the rules, which may have changed since.
  let row = await store.find(seed);
  if (!row) {
    const { score, stars } = verify(campaign, { seed, replay, issued, now: now() });
    row = await store.record({ seed, replayHash, score, stars });
  }
  if (row.replay_hash !== replayHash) throw new Refusal(409, 'This seed has been used for another round.');
  if (nickname) row = await store.name(seed, nickname);
  return { score: row.score, stars: row.stars, coupon: row.coupon, reward: row.reward, nickname: row.nickname };
}
