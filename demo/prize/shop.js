import { randomInt } from 'node:crypto';

/** No 0, O, 1 or I, which people confuse. */
const LETTERS = '23456789ABCDEFGHJKLMNPQRSTUVWXYZ';

/**
 * Your coupon service goes here. It is given { seed, reward }, inside the claim's transaction: if it throws, nothing
 * is spent and the page tries again. A seed can therefore come twice, so use it as the service's idempotency key.
 */
export async function makeCoupon() {
  return `FISH-${Array.from({ length: 10 }, () => LETTERS[randomInt(LETTERS.length)]).join('')}`;
}
