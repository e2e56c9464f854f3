// A seed carries its time of issue and a signature, so nothing is kept until it is claimed.
import { createHmac, randomBytes, timingSafeEqual } from 'node:crypto';

const sign = (key, text) => createHmac('sha256', key).update(text).digest('hex').slice(0, 32);

export function issueSeed(key, now) {
  const text = `${now}-${randomBytes(8).toString('hex')}`;
  return `${text}-${sign(key, text)}`;
}

/** When a seed was issued, if it was. Only its exact spelling counts: the game ignores case, and the database does not. */
export function issuedAt(key, seed) {
  const [, text, time, signature] = (typeof seed === 'string' && seed.match(/^((\d+)-\w+)-(\w{32})$/)) || [];
  return text && timingSafeEqual(Buffer.from(signature), Buffer.from(sign(key, text))) ? Number(time) : undefined;
}
