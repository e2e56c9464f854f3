import { expect } from 'chai';
import { Music } from '../../dist/lib/audio/music.js';
import { Synth } from '../../dist/lib/audio/synth.js';
import { TUNE } from '../../dist/lib/content/reef/tune.js';
import { button, click, clock, inFirefox, mount, press, settle, waitFor } from '../support/game.js';

const RATE = 22_050;
const SECONDS = 6;
const CALM = { inRush: false, timeLeft: 60 };

/** The notes of a few seconds, asked for at every step, each with its delay from the start. */
function notesOf(round, volume = 1) {
  const music = new Music(TUNE);
  return Array.from({ length: SECONDS * 60 }, (_, step) =>
    music.due(round, step / 60, volume).map((note) => ({ ...note, delay: note.delay + step / 60 })),
  ).flat();
}

async function peakOf(notes) {
  const context = new OfflineAudioContext(1, RATE * SECONDS, RATE);
  new Synth(context).play(notes, 0, 0);
  const samples = (await context.startRendering()).getChannelData(0);
  return samples.reduce((most, sample) => Math.max(most, Math.abs(sample)), 0);
}

describe('music', () => {
  it('is audible and soft, and follows its volume', async () => {
    const full = await peakOf(notesOf(CALM));
    expect(full).to.be.within(0.05, 0.4);
    expect(await peakOf(notesOf({ inRush: true, timeLeft: 1 }))).to.be.within(0.05, 0.5);
    expect(await peakOf(notesOf(CALM, 0.3))).to.be.within(full * 0.2, full * 0.4);
  });

  it('quickens in the rush, and again in the last seconds', () => {
    const [calm, rush, end] = [CALM, { inRush: true, timeLeft: 15 }, { inRush: true, timeLeft: 1 }].map(
      (round) => notesOf(round).filter(({ wave }) => wave === 'triangle')[6].delay,
    );
    expect(rush).to.be.below(calm * 0.9);
    expect(end).to.be.below(rush * 0.9);
  });
});

(inFirefox ? describe.skip : describe)('music in the built file', () => {
  const { AudioContext } = window;
  const { start } = AudioScheduledSourceNode.prototype;
  let context;
  let notes;

  beforeEach(() => {
    [context, notes] = [undefined, 0];
    window.AudioContext = function (options) {
      return (context = new AudioContext(options));
    };
    AudioScheduledSourceNode.prototype.start = function (at) {
      notes++;
      start.call(this, at);
    };
  });
  afterEach(() => {
    window.AudioContext = AudioContext;
    AudioScheduledSourceNode.prototype.start = start;
  });

  /** How many notes sound in a moment in which nothing happens. */
  async function idleNotes(game) {
    await click(game, 'Play');
    await waitFor(() => context?.state === 'running');
    for (const end = context.currentTime + 0.5; context.currentTime < end; await settle()) clock.steps(1);
    return notes;
  }

  it('plays during a round', async () => {
    expect(await idleNotes(await mount('roster="none"'))).to.be.above(0);
  });

  it('has a slider of its own, which at 0 silences it and leaves the other sounds', async () => {
    const game = await mount('roster="none"');
    await click(game, 'Settings');
    button(game, 'Music').focus();
    await press('Home');
    await click(game, 'Back');
    expect(JSON.parse(localStorage.getItem('fishing-time:default')).settings).to.eql({ music: 0 });
    expect(await idleNotes(game)).to.equal(0);
    await press('Space');
    clock.steps(60);
    expect(notes).to.be.above(0);
  });
});
