import { expect } from 'chai';
import { begin, clock, mount, textOf } from '../support/game.js';

describe('the news', () => {
  for (const seed of ['a', 'b', 'c']) {
    it(`of the last rush stays long enough to read, though a prize is announced too (${seed})`, async () => {
      const game = await begin(await mount(`seed="${seed}" duration="60" profile="desktop"`, 320));
      clock.steps(40 * 60);
      let seconds = 0;
      while (game.timeLeft > 8) {
        clock.steps(12);
        await new Promise((rendered) => setTimeout(rendered));
        if (textOf(game, '.prompt') === 'Last rush!') seconds += 0.2;
      }
      expect(seconds).to.be.at.least(1.5);
    });
  }
});
