import { resolveAddress } from '../../config/web-address.js';
import type { Outcome } from '../../engine/events.js';

/** `{seed}` or `{score}`, whose braces an editor may have escaped. */
const PLACEHOLDER = /(?:{|%7B)(?<name>seed|score)(?:}|%7D)/gi;

/** The link to share: the host's, with the round's `{seed}` and `{score}` put in, or else the page's. */
export function shareLink(template: string, outcome: Pick<Outcome, 'seed' | 'score'>): string {
  const address = template.replace(PLACEHOLDER, (_, name: string) =>
    encodeURIComponent(outcome[name.toLowerCase() as 'seed' | 'score']),
  );
  // Without the page's query and fragment, which may be private.
  return resolveAddress(
    address,
    location.protocol.startsWith('http') ? location.origin + location.pathname : undefined,
  );
}
