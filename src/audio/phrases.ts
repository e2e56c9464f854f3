import type { RoundEvent } from '../engine/events.js';
import { BIG_POINTS } from '../engine/fish.js';
import { URGENT_SECONDS } from '../engine/round.js';
import type { Note } from './synth.js';

/** Marimba-like notes one after another, the last left to ring. */
export function tune(gap: number, pitches: readonly number[], gain = 0.22, delay = 0): Note[] {
  return pitches.flatMap((pitch, i) => {
    const note = { delay: delay + i * gap, seconds: i === pitches.length - 1 ? 0.9 : 0.4 };
    return [
      { ...note, pitch, gain, wave: 'triangle' },
      { ...note, pitch: pitch + 24, gain: gain / 4, seconds: 0.12 },
    ];
  });
}

/** The sound of an event. The tunes are all in C major, so any two may overlap. */
export function phraseFor(event: RoundEvent): readonly Note[] {
  switch (event.type) {
    case 'cast':
      return [{ wave: 'noise', pitch: 42, to: 18, seconds: 0.3, gain: 0.3 }];
    case 'splash':
      return [
        { wave: 'noise', pitch: 26, to: 34, seconds: 0.35, gain: 0.35 },
        { pitch: 2, to: 19, seconds: 0.12, gain: 0.25 },
      ];
    case 'miss':
      return [{ pitch: -5, to: -12, seconds: 0.18, gain: 0.2 }];
    case 'bite':
      return [
        { pitch: 0, to: -17, seconds: 0.2, gain: 0.45 },
        { wave: 'triangle', pitch: 12, to: 19, seconds: 0.14, gain: 0.22, delay: 0.05 },
      ];
    case 'reel': {
      const pitch = 7 + event.tension * 17;
      return [0, 0.035].flatMap((delay) => [
        { wave: 'triangle', pitch, seconds: 0.06, gain: 0.17, delay },
        { wave: 'noise', pitch: pitch + 24, seconds: 0.03, gain: 0.14, delay },
      ]);
    }
    case 'throw':
      return [{ pitch: 4, to: 24, seconds: 0.4, gain: 0.12 }];
    case 'catch':
      if (event.points >= BIG_POINTS) return [...tune(0.08, [0, 7, 12, 16, 19, 24]), ...tune(0, [-12], 0.3)];
      if (event.points >= 0) return tune(0.08, event.points > 10 ? [12, 16, 21] : [12, 19]);
      return [
        { wave: 'triangle', pitch: -7, to: -10, seconds: 0.2, gain: 0.35 },
        { wave: 'triangle', pitch: -13, to: -17, seconds: 0.35, gain: 0.35, delay: 0.13 },
      ];
    case 'escape':
      return [
        { wave: 'noise', pitch: 40, seconds: 0.07, gain: 0.4 },
        { wave: 'triangle', pitch: 19, to: -10, seconds: 0.6, gain: 0.3 },
      ];
    case 'evade':
      return event.penalty ? tune(0.12, [-1, -5], 0.14) : [];
    case 'approach':
      return tune(0.17, [-8, -7, -8, -7], 0.28);
    case 'baited':
      return [{ pitch: 14, to: 21, seconds: 0.07, gain: 0.09 }];
    case 'rush':
      return tune(0.07, [7, 12, 7, 12, 16, 19], 0.2);
    case 'target':
      return tune(0.1, [19, 19, 24, 28], 0.18, 0.5);
    case 'tick':
      return event.timeLeft > URGENT_SECONDS ? [] : [{ pitch: event.timeLeft > 3 ? 19 : 24, seconds: 0.14, gain: 0.2 }];
    case 'gameover':
      return event.result === 'win'
        ? [...tune(0.13, [7, 12, 16, 19, 16, 19, 24]), ...tune(0.26, [-12, -5, -5, 0])]
        : tune(0.24, [7, 4, 2, -3]);
    default:
      return [];
  }
}
