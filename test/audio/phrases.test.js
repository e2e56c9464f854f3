import { expect } from 'chai';
import { phraseFor } from '../../dist/lib/audio/phrases.js';
import { Synth } from '../../dist/lib/audio/synth.js';

const RATE = 44_100;
const EVENTS = {
  cast: { type: 'cast' },
  splash: { type: 'splash' },
  miss: { type: 'miss' },
  bite: { type: 'bite', points: 5 },
  reel: { type: 'reel', tension: 0 },
  throw: { type: 'throw' },
  'small catch': { type: 'catch', points: 5 },
  'big catch': { type: 'catch', points: 500 },
  trash: { type: 'catch', points: -5 },
  escape: { type: 'escape', penalty: 5 },
  evade: { type: 'evade', penalty: 5 },
  approach: { type: 'approach' },
  target: { type: 'target' },
  rush: { type: 'rush' },
  'last seconds': { type: 'tick', timeLeft: 10 },
  win: { type: 'gameover', result: 'win' },
  lose: { type: 'gameover', result: 'lose' },
};

/** Renders `[seconds, event]` pairs.  */
async function render(timeline) {
  const context = new OfflineAudioContext(1, RATE * 3, RATE);
  const synth = new Synth(context);
  for (const [at, event] of timeline) synth.play(phraseFor(event), 0, at);
  return (await context.startRendering()).getChannelData(0);
}

const peak = (samples) => samples.reduce((most, sample) => Math.max(most, Math.abs(sample)), 0);

describe('sound', () => {
  for (const [name, event] of Object.entries(EVENTS)) {
    it(`for ${name} is audible, soft, and dies away`, async () => {
      const samples = await render([[0, event]]);
      expect(peak(samples)).to.be.within(0.03, 0.7);
      expect(peak(samples.subarray(-RATE / 4))).to.equal(0);
    });
  }

  it('is different for each event, and silent while there is time', () => {
    expect(new Set(Object.values(EVENTS).map((event) => JSON.stringify(phraseFor(event)))).size).to.equal(
      Object.keys(EVENTS).length,
    );
    expect(phraseFor({ type: 'tick', timeLeft: 11 })).to.eql([]);
  });

  it('of the reel rises with the tension', () => {
    const [slack, taut] = [0, 1].map((tension) => phraseFor({ type: 'reel', tension })[0].pitch);
    expect(taut - slack).to.be.at.least(12);
  });

  it('never clips, even with everything at once over the fastest reeling', async () => {
    const reeling = Array.from({ length: 15 }, (_, i) => [i / 60, { type: 'reel', tension: 1 }]);
    expect(peak(await render([...Object.values(EVENTS).map((event) => [0, event]), ...reeling]))).to.be.below(0.95);
  });
});
