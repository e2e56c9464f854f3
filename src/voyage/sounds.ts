import { tune } from '../audio/phrases.js';
import type { Note } from '../audio/synth.js';
import type { Round } from '../engine/round.js';
import { nextMouth, threat } from './pilot.js';
import { Crates } from './rules/crates.js';
import type { VoyageEvent } from './rules/events.js';
import { Tide } from './rules/tide.js';

const ARPEGGIO = [0, 4, 7, 12, 16, 19, 24, 28, 31];
const CUE_STEPS = 24;

export function phraseFor(event: VoyageEvent): readonly Note[] {
  switch (event.type) {
    case 'voyage.link':
      // Each link begins higher than the last.
      return tune(0.06, ARPEGGIO.slice(Math.min(event.length, 6)).slice(0, 3));
    case 'voyage.landed':
      return event.links.length > 2 ? tune(0.09, ARPEGGIO.slice(2, event.links.length + 3), 0.18, 0.5) : [];
    case 'voyage.sting':
      return [0, 0.06, 0.12].map((delay) => ({ wave: 'noise', pitch: 48, to: 30, seconds: 0.07, gain: 0.4, delay }));
    case 'voyage.shielded':
    case 'voyage.blocked':
      return tune(0, [31, 36], 0.14);
    case 'voyage.tide':
      return event.stars ? tune(0.11, [7, 12, 16, 19]) : tune(0.2, [4, 0, -3]);
    case 'voyage.gear':
      return tune(0.07, [12, 19, 24]);
    default:
      return [];
  }
}

/**
 * For playing by ear. Each crate has a note, from low on the left to high on the right. A slide up or down tells
 * which way the next mouth is, and a buzz warns of a hazard.
 */
export function chainCues(leg: Round): readonly Note[] {
  if (leg.steps % CUE_STEPS) return [];
  if (leg instanceof Crates) {
    const place = leg.crates.indexOf(leg.aim()!);
    return place < 0 ? [] : [{ wave: 'triangle', pitch: place * 12, seconds: 0.3, gain: 0.3 }];
  }
  if (!(leg instanceof Tide) || !leg.hook.fight) return [];
  if (threat(leg)) return [{ wave: 'triangle', pitch: -15, seconds: 0.2, gain: 0.3 }];
  const mouth = nextMouth(leg);
  return mouth ? [{ pitch: 31, to: mouth.y < leg.hook.y ? 38 : 24, seconds: 0.16, gain: 0.2 }] : [];
}
