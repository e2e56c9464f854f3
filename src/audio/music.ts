import type { Tune } from '../content/place.js';
import type { Round } from '../engine/round.js';
import type { Note } from './synth.js';

const HALF_BEATS_IN_BAR = 8;
/** Which half beats the bass plays, and how far above its note. */
const BASS_LINE: Readonly<Record<number, number>> = { 0: 0, 3: 7, 6: 0 };
/** Notes are handed to the audio clock this early, which keeps time better than frames do. */
const LOOK_AHEAD_SECONDS = 0.15;
const RUSH_PACE = 1.25;
/** It goes on quickening over the last seconds, to this. */
const FINAL_PACE = 1.6;
const FINAL_SECONDS = 8;

/** Plays a place's tune round and round, and quickens it at the end of a round. */
export class Music {
  #halfBeat = 0;
  #nextAt = 0;
  readonly #tune: Tune;

  constructor(tune: Tune) {
    this.#tune = tune;
  }

  /** The notes that are due soon, with their delays from `now` on the audio clock. `volume` is from 0 to 1. */
  due({ inRush, timeLeft }: Round, now: number, volume: number): Note[] {
    // After a pause or a stall, it picks up where it was.
    if (this.#nextAt < now || this.#nextAt > now + 1) this.#nextAt = now + LOOK_AHEAD_SECONDS;
    if (this.#nextAt > now + LOOK_AHEAD_SECONDS) return [];
    const delay = this.#nextAt - now;
    const ending = Math.max(0, 1 - timeLeft / FINAL_SECONDS);
    const pace = inRush ? RUSH_PACE + (FINAL_PACE - RUSH_PACE) * ending : 1;
    this.#nextAt += 30 / this.#tune.beatsPerMinute / pace;
    return this.#nextNotes(inRush).map((note) => ({ ...note, delay, gain: note.gain * volume }));
  }

  #nextNotes(inRush: boolean): Note[] {
    const { bars } = this.#tune;
    const [bass, melody] = bars[Math.floor(this.#halfBeat / HALF_BEATS_IN_BAR) % bars.length]!;
    const place = this.#halfBeat++ % HALF_BEATS_IN_BAR;
    const pitch = Number(melody.split(' ')[place]);
    const rise = BASS_LINE[place];
    const notes: Note[] = [];
    if (!Number.isNaN(pitch)) notes.push({ pitch: pitch + 12, seconds: 0.4, gain: 0.13 });
    if (rise !== undefined) notes.push({ wave: 'triangle', pitch: bass + rise, seconds: 0.35, gain: 0.18 });
    if (inRush && place % 2) notes.push({ wave: 'noise', pitch: 54, seconds: 0.06, gain: 0.12 });
    return notes;
  }
}
