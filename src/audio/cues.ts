import type { Fish } from '../engine/fish.js';
import type { Round } from '../engine/round.js';
import type { Note } from './synth.js';

/** A listener presses about this long after a sound, so a cue tells of the line as it will be then. */
const REACTION_SECONDS = 0.25;
const AIM_STEPS = 6;
const TENSION_STEPS = 15;

/** Turns what a sighted player sees into sound: what is on the hook's line, and the tension in a fight. */
export class Cues {
  #sighted: Fish | undefined;
  #steps = 0;

  /** Called after every step. */
  follow(round: Round): readonly Note[] {
    const { fight } = round.hook;
    if (fight?.resists && round.steps % TENSION_STEPS === 0) {
      return [{ pitch: -5 + (1 - fight.power) * 30, seconds: 0.22, gain: 0.14 + (1 - fight.power) * 0.14 }];
    }
    const sighted = round.aim(REACTION_SECONDS);
    this.#steps = sighted === this.#sighted ? this.#steps + 1 : 0;
    this.#sighted = sighted;
    if (!sighted || this.#steps % AIM_STEPS) return [];
    const { points } = sighted.species;
    // A low buzz for what costs points; otherwise a chime, higher the more it is worth.
    return points < 0
      ? [{ wave: 'triangle', pitch: -15, seconds: 0.1, gain: 0.3 }]
      : [{ pitch: 7 + Math.min(30, Math.round(Math.log2(points + 1) * 3)), seconds: 0.12, gain: 0.2 }];
  }
}
