import type { RoundEvent } from '../engine/events.js';
import { phraseFor } from './phrases.js';
import { Synth, type Note } from './synth.js';

/** The same sound is never quite the same pitch, by up to this many semitones. More would clash with the music. */
const DETUNE = 0.12;
/** Too short to hear as lag, and the audio thread wakes half as often as by default. */
const LATENCY_SECONDS = 0.025;

/** Safari's, and the whole page's. As `playback`, it sounds despite an iPhone's silent switch. */
const pageAudio = (): { type: string } | undefined => (navigator as { audioSession?: { type: string } }).audioSession;

/** The live sound of one game. It holds an AudioContext only from a gesture until play stops. */
export class Sound {
  #context: AudioContext | undefined;
  #synth: Synth | undefined;
  /** Whether the last tune is playing, and no new round has begun over it. */
  #ending = false;

  /** The page's own kind of audio session, while the game has changed it. */
  #pageAudioType: string | undefined;

  /**
   * Starts or restarts the sound if the player has just made a gesture, and never waits for it. Sound that is
   * `essential` to play overrides a silent switch.
   */
  wake(volume: number, essential: boolean): void {
    this.#ending = false;
    if (!navigator.userActivation.isActive) return;
    const session = pageAudio();
    if (essential && session) {
      this.#pageAudioType ??= session.type;
      session.type = 'playback';
    }
    try {
      this.#context ??= new AudioContext({ latencyHint: LATENCY_SECONDS });
    } catch {
      // Safari's Lockdown Mode and some privacy settings take Web Audio away.
      return;
    }
    this.#synth ??= new Synth(this.#context);
    this.#synth.volume = volume;
    // It rejects if the game stops first, and then there is nothing to resume.
    if (this.#context.state !== 'running') this.#context.resume().catch(() => {});
  }

  follow(events: readonly RoundEvent[]): void {
    for (const event of events) {
      const played = this.play(phraseFor(event));
      if (event.type === 'gameover') this.#closeAfter(played);
    }
  }

  /** Plays what `compose` gives for the audio clock's time, in tune. */
  playInTime(compose: (now: number) => readonly Note[]): void {
    if (this.#context?.state !== 'running') return;
    const now = this.#context.currentTime;
    const notes = compose(now);
    if (notes.length) void this.#synth?.play(notes, 0, now);
  }

  play(notes: readonly Note[]): Promise<unknown> | undefined {
    // Notes given to a stopped context would all sound together when it starts.
    if (this.#context?.state !== 'running' || !notes.length) return undefined;
    return this.#synth?.play(notes, (Math.random() * 2 - 1) * DETUNE);
  }

  /** Goes silent at once. */
  close(): void {
    void this.#context?.close();
    if (this.#pageAudioType) pageAudio()!.type = this.#pageAudioType;
    this.#context = this.#synth = this.#pageAudioType = undefined;
  }

  #closeAfter(played: Promise<unknown> | undefined): void {
    this.#ending = true;
    void Promise.resolve(played).then(() => this.#ending && this.close());
  }
}
