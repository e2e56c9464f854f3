// All the SQL. The database decides every race, so any number of servers can share it.
import { randomBytes } from 'node:crypto';
import { makeCoupon } from './shop.js';

const SCHEMA = [
  'CREATE TABLE IF NOT EXISTS campaigns (id text PRIMARY KEY, key text NOT NULL)',
  `CREATE TABLE IF NOT EXISTS stock (
    campaign text, stars int, given int NOT NULL DEFAULT 0, PRIMARY KEY (campaign, stars))`,
  `CREATE TABLE IF NOT EXISTS claims (
    seed text PRIMARY KEY, campaign text NOT NULL, replay_hash text NOT NULL, score int NOT NULL, stars int NOT NULL,
    coupon text UNIQUE, reward text, nickname text, claimed_at timestamptz NOT NULL DEFAULT now())`,
  'CREATE INDEX IF NOT EXISTS board ON claims (campaign, score DESC, claimed_at)',
];

const first = async (db, sql, ...values) => (await db.query(sql, values)).rows[0];

export async function openStore(db, { id, rewards }) {
  const { key } = await db.transaction(async (tx) => {
    // Servers that start together take turns, as IF NOT EXISTS alone does not make them.
    await tx.query("SELECT pg_advisory_xact_lock(hashtext('fishing-time'))");
    for (const statement of SCHEMA) await tx.query(statement);
    await tx.query('INSERT INTO stock SELECT $1, generate_series(1, 3) ON CONFLICT DO NOTHING', [id]);
    await tx.query('INSERT INTO campaigns VALUES ($1, $2) ON CONFLICT DO NOTHING', [
      id,
      randomBytes(32).toString('hex'),
    ]);
    return first(tx, 'SELECT key FROM campaigns WHERE id = $1', id);
  });

  /** The best reward that is earned and in stock. Every claim locks in the same order, so none deadlock. */
  async function takeReward(tx, stars) {
    const take = 'UPDATE stock SET given = given + 1 WHERE campaign = $1 AND stars = $2 AND given < $3 RETURNING 1';
    for (const reward of rewards.toReversed()) {
      if (reward.stars <= stars && (await first(tx, take, id, reward.stars, reward.stock))) return reward;
    }
  }

  const find = (seed, from = db) => first(from, 'SELECT * FROM claims WHERE seed = $1', seed);

  return {
    key,
    find,

    /** Spends the seed, takes from the stock and keeps the coupon: all, or nothing. Gives the seed's first claim. */
    record: ({ seed, replayHash, score, stars }) =>
      db.transaction(async (tx) => {
        const spend = 'INSERT INTO claims VALUES ($1, $2, $3, $4, $5) ON CONFLICT (seed) DO NOTHING RETURNING 1';
        const reward = (await first(tx, spend, seed, id, replayHash, score, stars)) && (await takeReward(tx, stars));
        if (reward) {
          const coupon = await makeCoupon({ seed, reward });
          await tx.query('UPDATE claims SET coupon = $2, reward = $3 WHERE seed = $1', [seed, coupon, reward.name]);
        }
        return find(seed, tx);
      }),

    /** Only once, so that a name which the shop has replaced stays replaced. */
    name: (seed, nickname) =>
      first(db, 'UPDATE claims SET nickname = coalesce(nickname, $2) WHERE seed = $1 RETURNING *', seed, nickname),

    async board() {
      const best = `SELECT coalesce(nickname, 'Anonymous') AS nickname, score FROM claims
        WHERE campaign = $1 AND score > 0 ORDER BY score DESC, claimed_at LIMIT 10`;
      return (await db.query(best, [id])).rows;
    },

    async rewardsLeft() {
      const { rows } = await db.query('SELECT given FROM stock WHERE campaign = $1 ORDER BY stars', [id]);
      return rewards.map(({ stars, name, stock }) => ({
        stars,
        name,
        left: Math.max(0, stock - rows[stars - 1].given),
      }));
    },
  };
}
