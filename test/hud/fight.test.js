import { expect } from 'chai';
import { sendKeys } from '@web/test-runner-commands';
import { begin, clock, fakePress, find, listen, mash, mount, settle, sureCatch, textOf } from '../support/game.js';

const OFFER = 'Or hold the button to reel';
const STRONG = sureCatch({ strength: 25 });

async function pass(steps) {
  clock.steps(steps);
  await settle();
}

/** Casts, does not reel, and waits until the hook is back with new bait. */
async function loseFish(game) {
  const heard = listen(game, ['escape']);
  fakePress(game);
  while (!heard.length && game.state === 'playing') clock.steps(6);
  await pass(120);
}

describe('a fight', () => {
  it('calls for faster taps while it is being lost, and no longer once it is not', async () => {
    const game = await begin(await mount(STRONG));
    fakePress(game);
    await pass(36);
    expect(textOf(game, '.power')).to.equal('Tap fast!');
    await pass(70);
    expect(textOf(game, '.power')).to.equal('Faster!');
    for (let i = 0; i < 4; i++) fakePress(game);
    await pass(6);
    expect(textOf(game, '.power')).to.equal('Tap fast!');
  });

  it('is not shown for a hazard, which comes up by itself', async () => {
    const game = await begin(await mount(sureCatch({ points: -25, strength: 25 })));
    fakePress(game);
    while (!game.score && game.state === 'playing') {
      await pass(24);
      expect(find(game, '.power')).to.equal(null);
    }
    expect(game.score).to.equal(-25);
  });

  it('brings the offer of hold-to-reel after the second escape, and never again', async () => {
    const promptsAfterEscapes = async () => {
      const game = await begin(await mount(STRONG));
      await loseFish(game);
      const first = textOf(game, '.prompt');
      await loseFish(game);
      return [first, textOf(game, '.prompt')];
    };
    expect(await promptsAfterEscapes()).to.eql(['It got away! Hook it again', OFFER]);
    expect(await promptsAfterEscapes()).to.eql(['It got away! Hook it again', 'It got away! Hook it again']);
  });

  it('is won by holding the button once that has been offered, which is then remembered', async () => {
    const game = await begin(await mount(`${STRONG} duration="20"`));
    const heard = listen(game, ['catch', 'gameover']);
    await loseFish(game);
    await loseFish(game);
    game.focus();
    await sendKeys({ down: ' ' });
    await pass(36);
    expect(textOf(game, '.power')).to.equal('Hold to reel!');
    clock.steps(1200);
    await sendKeys({ up: ' ' });
    expect([heard[0].type, heard.at(-1).assisted]).to.eql(['catch', true]);
    expect(JSON.parse(localStorage.getItem('fishing-time:default')).settings).to.include({ reeling: 'hold' });
  });
});

describe('the score bar', () => {
  for (const [points, from, to, stars] of [
    [40, 0, 100, 0],
    [150, 100, 200, 1],
    [225, 200, 300, 2],
    [400, 200, 300, 3],
  ]) {
    it(`with ${points} of 100 fills from ${from} to ${to}`, async () => {
      const game = await begin(await mount(`${sureCatch({ points })} win-score="100"`));
      mash(game, () => game.score);
      await settle();
      for (const animation of game.shadowRoot.getAnimations()) animation.finish();
      const bar = find(game, '[part=progress]');
      expect([bar.ariaValueMin, bar.ariaValueMax]).to.eql([`${from}`, `${to}`]);
      expect(game.shadowRoot.querySelectorAll('.score .won')).to.have.length(stars);
      const filled = bar.firstElementChild.getBoundingClientRect().right - bar.getBoundingClientRect().left;
      expect((filled - bar.clientLeft) / bar.clientWidth).to.be.closeTo(Math.min(1, (points - from) / 100), 0.03);
    });
  }
});
