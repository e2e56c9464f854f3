import type { Outcome } from '../engine/events.js';

import type { Reader } from '../engine/values.js';

/** An address without the page's query and fragment, which may be private. Empty unless it is on the web. */
function resolve(address: string): string {
  try {
    // People leave out the scheme, so a dotted name that is not a page's is a site's.
    const { protocol, href } = new URL(
      address.replace(/^(?![^/?#]*\.(html?|php|aspx?)\b)[\w-]+(\.[\w-]+)+(?=[/?#]|$)/i, 'https://$&'),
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
  read: (address) => (resolve(address) ? address : undefined),
};

/** The link to share: the host's, with the round's `{seed}` and `{score}` put in, or else the page's. */
export function shareLink(template: string, outcome: Outcome): string {
  return resolve(
    template.replace(/(?:{|%7B)(seed|score)(?:}|%7D)/gi, (_, name: string) =>
      encodeURIComponent(outcome[name.toLowerCase() as 'seed' | 'score']),
    ),
  );
}
