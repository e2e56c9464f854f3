import { expect } from 'chai';
import { emulateMedia } from '@web/test-runner-commands';
import { clock, find, inFirefox, press, textOf, waitFor } from '../support/game.js';
import { follow, KEY, landsChain, pass, resume, saveAt } from './page.js';

const said = (game) => textOf(game, '[role=status]');
const has = (wanted) => (events) => events.some(({ type }) => type === wanted);
const realStart = OscillatorNode.prototype.start;

afterEach(() => {
  OscillatorNode.prototype.start = realStart;
  return inFirefox || emulateMedia({ reducedMotion: 'no-preference' });
});

describe('a voyage for everyone', () => {
  it('tells the live region of the crates, the one that was hooked, the tide and the chain', async () => {
    const voyage = saveAt([1, 1, 0], { atCrates: true });
    const game = await resume('', 240);
    await follow(game, voyage, { decide: () => ({ steer: 0 }), done: () => voyage.leg.steps });
    expect(said(game)).to.match(/^Missed! Last chance\. Hook one crate:( [^,]+, [^.]+\.){3}$/);
    const middle = textOf(game, '.offer li:nth-child(2) b').replace(/ ×\d/, '');
    await follow(game, voyage, { decide: () => ({ steer: 0, press: voyage.leg.steps === 100 }) });
    await follow(game, voyage, { decide: () => ({ steer: 0 }), done: () => voyage.leg.steps });
    expect(said(game))
      .to.include(middle)
      .and.match(/Kelp forest · Tide 4\/12\..*\d.*The current bends your line$/);
    await follow(game, voyage, { done: has('voyage.link') });
    expect(said(game)).to.include(`Chain of 2, worth ${voyage.leg.hook.chain.points}.`);
    await follow(game, voyage, { done: landsChain });
    expect(said(game)).to.include('Score');
  });

  (inFirefox ? it.skip : it)('sounds the crate under the hook with sound cues on', async () => {
    localStorage.setItem(KEY, JSON.stringify({ version: 1, settings: { cues: true, muted: false } }));
    saveAt([1], { atCrates: true });
    await resume('', 240);
    const notes = [];
    OscillatorNode.prototype.start = function (...when) {
      notes.push(`${this.type} ${Math.round(this.frequency.value)}`);
      realStart.apply(this, when);
    };
    // Sound needs a real gesture.
    await press('ArrowDown');
    await waitFor(() => clock.steps(24) ?? notes.includes('triangle 523'));
    expect(notes).to.not.include('triangle 262').and.not.include('triangle 1047');
  });

  (inFirefox ? it.skip : it)(
    'has still water and signs, in every place, for those who ask for less motion',
    async () => {
      const motion = async (tides) => {
        localStorage.clear();
        saveAt(Array(tides).fill(1), { atCrates: true });
        const game = await resume('', 640);
        const canvas = find(game, 'canvas');
        const { width, height } = canvas;
        // Beside the boat and the crates.
        const water = () =>
          canvas
            .getContext('2d')
            .getImageData(0, 0, width * 0.1, height)
            .data.join();
        await pass(80);
        const before = water();
        await pass(20);
        return [water() !== before, getComputedStyle(find(game, '.standing')).animationName];
      };
      expect(await motion(4)).to.eql([true, 'pop']);
      await emulateMedia({ reducedMotion: 'reduce' });
      for (const tides of [1, 4, 7, 10]) expect(await motion(tides), `after tide ${tides}`).to.eql([false, 'none']);
    },
  );
});
