import { REEF_IDS } from '../content/reef/numbers.js';
import { PLACE_SPECIES_IDS } from '../content/voyage/numbers.js';
import { someOf } from './readers.js';
import type { Reader } from './values.js';

/** A minus sign that begins a word, unlike the hyphen in `clown-fish`, and all up to the next sign. */
const LEFT_OUT = /(?:^|[\s,;"'[])-(?<names>.+?)(?=[\s,;"'[][-+]|$)/g;

const someIds = someOf([...REEF_IDS, ...PLACE_SPECIES_IDS], { classic: REEF_IDS, none: [] });

/** Whether a built-in species swims, by the value that `rosterReader` gives. */
export function isInRoster(roster: string, id: string): boolean {
  const words = roster.split(' ');
  return words[0] === 'classic' ? !words.includes(`-${id}`) : words.includes(id);
}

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
    if (REEF_IDS.every((id) => listed.includes(id))) return ['classic', ...leftOut].join(' -');
    return listed.filter((id) => !leftOut.includes(id)).join(' ') || 'none';
  },
};
