import type { Outcome } from '../engine/events.js';
import { text } from '../engine/readers.js';
import type { Reader } from '../engine/values.js';

/** An address without the page's query and fragment, which may be private. Empty unless it is on the web. */
function resolve(address: string): string {
  try {
    // People leave out the scheme, and a relative address never has www. or a dotted first folder.
    const { protocol, href } = new URL(
      address.replace(/^(www\.|[\w-]+(\.[a-z]+)+\/)/i, 'https://$&'),
      /^http/.test(location.protocol) ? location.origin + location.pathname : undefined,
    );
    return /^https?:/.test(protocol) ? href : '';
  } catch {
    return '';
  }
}

export const linkReader: Reader<string> = {
  allowed: 'a web address',
  free: true,
  read: (address) => (resolve(address) ? text(2000).read(address) : undefined),
};

/** The link to share: the host's, with the round's `{seed}` and `{score}` put in, or else the page's. */
export function shareLink(template: string, outcome: Outcome): string {
  return resolve(template.replace(/{(seed|score)}/g, (_, name: 'seed' | 'score') => encodeURIComponent(outcome[name])));
}
