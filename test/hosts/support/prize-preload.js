// Loaded into a server process before the example. A request's headers then move its clock, or kill it in mid-claim.
import crypto from 'node:crypto';
import { subscribe } from 'node:diagnostics_channel';
import { syncBuiltinESMExports } from 'node:module';

const realNow = Date.now;
const die = () => process.kill(process.pid, 'SIGKILL');

subscribe('http.server.request.start', ({ request: { headers }, response }) => {
  Date.now = () => realNow() + Number(headers['ahead-ms'] ?? 0);
  if (headers.die === 'after the commit') response.end = die;
  // The coupon is drawn once the seed is spent and the stock is taken.
  if (headers.die === 'before the commit') {
    crypto.randomInt = die;
    syncBuiltinESMExports();
  }
});
