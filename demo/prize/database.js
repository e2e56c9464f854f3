// Either database, as { query, transaction, close }.
import { mkdir } from 'node:fs/promises';
import { join } from 'node:path';
import pg from 'pg';
import { lock } from 'proper-lockfile';
import { openDurable } from './durable.js';

export async function openEmbedded(folder) {
  await mkdir(folder, { recursive: true, mode: 0o700 });
  // A second process would corrupt the files. The retries outlast the lock of one that crashed.
  const options = { lockfilePath: join(folder, 'lock'), stale: 5000, retries: { retries: 7, factor: 1 } };
  const unlock = await lock(folder, options).catch((error) => {
    throw error.code === 'ELOCKED' ? new Error(`Another server is using ${folder}. Two need DATABASE_URL.`) : error;
  });
  const db = await openDurable(join(folder, 'database'));
  return {
    query: db.query.bind(db),
    transaction: db.transaction.bind(db),
    close: () => db.close().then(() => unlock()),
  };
}

export function openPostgres(connectionString) {
  const pool = new pg.Pool({ connectionString, connectionTimeoutMillis: 5000 });
  // Unheard, a lost connection would end the process. The query that was using it fails by itself.
  const report = (error) => console.error(`The database connection was lost: ${error.message}`);
  pool.on('error', () => {}).on('connect', (client) => client.on('error', report));

  async function transaction(work) {
    const client = await pool.connect();
    try {
      // A server that vanishes in mid-claim must not keep the stock locked.
      await client.query("BEGIN; SET LOCAL idle_in_transaction_session_timeout = '30s'");
      const result = await work(client);
      await client.query('COMMIT');
      client.release();
      return result;
    } catch (error) {
      client.release(true); // Closing the connection rolls back.
      throw error;
    }
  }
  return { query: pool.query.bind(pool), transaction, close: () => pool.end() };
}
