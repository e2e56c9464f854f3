import { REEF_IDS } from '../content/reef/numbers.js';
import { someOf } from './readers.js';
import type { Reader } from './values.js';

/** A minus sign that begins a word, unlike the hyphen in `clown-fish`, and all up to the next sign. */
const LEFT_OUT = /(?:^|[\s,;"'[])-(?<names>.+?)(?=[\s,;"'[][-+]|$)/g;

const someIds = someOf(REEF_IDS, { classic: REEF_IDS, none: [] });

/** Gives `classic` with any `-id` after it, `none`, or ids with spaces between them. */
export const rosterReader: Reader<string> = {
  allowed: `${someIds.allowed}, with a minus sign before any to leave out`,
  readObject: (value) => (Array.isArray(value) && !value.length ? 'none' : undefined),
  read(typed) {
    if (typed === '[]') return 'none';
    const leftOut = someIds.read([...typed.matchAll(LEFT_OUT)].map(({ groups }) => groups!.names).join() || 'none');
    const listed = someIds.read(typed.replace(LEFT_OUT, ' ').trim() || 'classic');
    if (!leftOut || !listed) return undefined;
    // Kept as what is left out, so that it means the same in a place with species of its own.
    if (listed.length === REEF_IDS.length) return ['classic', ...leftOut].join(' -');
    return listed.filter((id) => !leftOut.includes(id)).join(' ') || 'none';
  },
};
