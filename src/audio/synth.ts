/** One soft, plucked sound. Pitches are in semitones from middle C. */
export interface Note {
  readonly pitch: number;
  /** The pitch that it slides to. */
  readonly to?: number;
  readonly seconds: number;
  readonly gain: number;
  readonly delay?: number;
  /** `noise` is a hiss around the pitch. */
  readonly wave?: 'sine' | 'triangle' | 'noise';
}

const MIDDLE_C_HZ = 261.63;
const ATTACK_SECONDS = 0.006;
const SILENT = 0.0003;
/** Notes are mixed this many times too quiet, and the curve makes it up. */
const HEADROOM = 3;

/** Plays notes on a live or an offline context. */
export class Synth {
  readonly #context: BaseAudioContext;
  readonly #mix: WaveShaperNode;
  readonly #master: GainNode;
  readonly #noise: AudioBuffer;

  constructor(context: BaseAudioContext) {
    this.#context = context;
    // A pile of sounds in one step is rounded off, where it would clip. This costs far less than a compressor.
    const curve = Array.from({ length: 257 }, (_, i) => Math.tanh((i / 128 - 1) * HEADROOM));
    this.#mix = new WaveShaperNode(context, { curve });
    this.#master = new GainNode(context);
    this.#mix.connect(this.#master).connect(context.destination);
    this.#noise = new AudioBuffer({ length: context.sampleRate / 2, sampleRate: context.sampleRate });
    this.#noise.copyToChannel(
      this.#noise.getChannelData(0).map(() => Math.random() * 2 - 1),
      0,
    );
    this.volume = 1;
  }

  /** From 0 to 1. */
  set volume(volume: number) {
    this.#master.gain.value = 0.8 * volume * volume;
  }

  /** `shift` moves the whole phrase, in semitones. Resolves when its last note has died away. */
  play(notes: readonly Note[], shift = 0, at = this.#context.currentTime): Promise<unknown> {
    return Promise.all(notes.map((note) => new Promise((done) => (this.#voice(note, shift, at).onended = done))));
  }

  #voice(
    { pitch, to, seconds, gain, delay = 0, wave = 'sine' }: Note,
    shift: number,
    at: number,
  ): AudioScheduledSourceNode {
    const context = this.#context;
    const hertz = (semitones: number): number => MIDDLE_C_HZ * 2 ** ((semitones + shift) / 12);
    const start = at + delay;
    const end = start + seconds;
    const frequency = hertz(pitch);
    const tone =
      wave === 'noise'
        ? new BiquadFilterNode(context, { type: 'bandpass', frequency })
        : new OscillatorNode(context, { type: wave, frequency });
    const source =
      tone instanceof OscillatorNode ? tone : new AudioBufferSourceNode(context, { buffer: this.#noise, loop: true });
    if (source !== tone) source.connect(tone);
    // Only for a slide: a filter with any ramp works out its coefficients again at every sample.
    if (to !== undefined) tone.frequency.setValueAtTime(frequency, start).exponentialRampToValueAtTime(hertz(to), end);
    const envelope = new GainNode(context, { gain: 0 });
    envelope.gain
      .setValueAtTime(0, start)
      .linearRampToValueAtTime((gain * 1.4) / HEADROOM, start + ATTACK_SECONDS)
      .exponentialRampToValueAtTime(SILENT, end);
    tone.connect(envelope).connect(this.#mix);
    source.start(start);
    source.stop(end);
    return source;
  }
}
