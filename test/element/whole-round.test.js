import { expect } from 'chai';
import { sendKeys, sendMouse } from '@web/test-runner-commands';
import { Round } from '../../dist/lib/engine/index.js';
import { expert, neverAims } from '../bots/bots.js';
import {
  begin,
  button,
  centreOf,
  click,
  clock,
  fakePress,
  listen,
  mount,
  press,
  settle,
  tap,
  textOf,
  touch,
} from '../support/game.js';
import { mirror } from '../support/mirror.js';

const ROUND_EVENTS = ['catch', 'escape', 'score', 'gameover'];
const ARROWS = { '-1': 'ArrowLeft', 1: 'ArrowRight' };

function expectSame(heard, expected) {
  expect(heard.length).to.equal(expected.length).and.to.be.above(2);
  expected.forEach((event, i) => expect(heard[i]).to.deep.include(event));
}

describe('a whole round of the built file', () => {
  it('is won with real keys, and the page hears what the engine says', async () => {
    const game = await mount('seed="keys"', 1280);
    const heard = listen(document, ROUND_EVENTS);
    await click(game, 'Play');
    clock.frame();
    const expected = await mirror(new Round({ seed: 'keys' }), expert(), {
      press: () => press('Space'),
      async steer(to, from) {
        if (from) await sendKeys({ up: ARROWS[from] });
        if (to) await sendKeys({ down: ARROWS[to] });
      },
    });
    await settle();
    expectSame(heard, expected);
    expect([game.state, game.timeLeft, game.score]).to.eql(['over', 0, expected.at(-1).score]);
    expect(textOf(game)).to.include('YOU WIN!');
  });

  it('is won with two thumbs on a phone', async () => {
    const game = await mount('seed="thumbs"', 360);
    const heard = listen(game, ROUND_EVENTS);
    await tap(centreOf(button(game, 'Play')));
    await settle();
    clock.frame();
    const reel = centreOf(button(game, 'Cast'));
    const zones = { '-1': centreOf(button(game, 'Steer left')), 1: centreOf(button(game, 'Steer right')) };
    const expected = await mirror(new Round({ seed: 'thumbs', field: 'mobile-tall' }), expert(), {
      press: () => tap(reel, 'right thumb'),
      async steer(to, from) {
        if (from) await touch('up', 'left thumb');
        if (to) await touch('down', 'left thumb', zones[to]);
      },
    });
    await settle();
    expectSame(heard, expected);
    expect(textOf(game)).to.include('YOU WIN!');
  });

  it('is played with the mouse alone', async () => {
    const game = await mount('seed="mouse" duration="20"', 1280);
    const heard = listen(game, ROUND_EVENTS);
    await click(game, 'Play');
    clock.frame();
    await sendMouse({ type: 'move', position: [200, 400] });
    // The boat goes to the pointer and stays there.
    const bot = (round, random) => {
      const masher = neverAims({ tapsPerSecond: 6 })(round, random);
      return () => ({ steer: round.boat.tipX > 205 ? -1 : 0, press: round.steps > 100 && masher().press });
    };
    const hands = { steer() {}, press: () => sendMouse({ type: 'click', position: [200, 400] }) };
    const expected = await mirror(new Round({ seed: 'mouse', duration: 20 }), bot, hands);
    expectSame(heard, expected);
  });

  for (const hertz of [30, 60, 144, 240]) {
    it(`is the same at ${hertz} Hz`, async () => {
      const game = await begin(await mount('seed="hertz" duration="15" profile="desktop"', 400));
      const heard = listen(game, ROUND_EVENTS);
      // Every sixth of a second is a frame at all four rates.
      const bot = (round) => () => ({ steer: 0, press: round.steps % 10 === 0 });
      const frames = (steps) => {
        for (let i = 0; i < (steps * hertz) / 60; i++) clock.frame(1000 / hertz);
      };
      const round = new Round({ seed: 'hertz', duration: 15 });
      expectSame(heard, await mirror(round, bot, { press: () => fakePress(game) }, { frames }));
    });
  }
});
