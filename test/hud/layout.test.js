import { expect } from '@open-wc/testing';
import { button, centreOf, clock, find, mash, mount, mountHtml, settle, tap } from '../support/game.js';
import { layoutFaults } from '../support/layout.js';

describe('layout', () => {
  for (const [width, height] of [
    [1280, 720],
    [680, 382.5],
    [360, 576],
    [320, 512],
  ]) {
    it(`is ${width} by ${height} in a column, with nothing overlapping, cut off or tiny`, async () => {
      const game = await mount('seed="a" duration="40" win-score="1000000"', width);
      const check = async (screen) => {
        await settle();
        expect(layoutFaults(game), screen).to.eql([]);
      };
      expect(game.getBoundingClientRect()).to.include({ width, height });
      await check('start');
      await tap(centreOf(button(game, 'Play')));
      await settle();
      clock.steps(5);
      await check('play');
      game.pause();
      await check('pause');
      button(game, 'Fish guide').click();
      await check('guide');
      game.resume();
      mash(game);
      await check('result');
    });
  }

  it('fills a box of any shape with scenery, at the shape of the box', async () => {
    for (const [width, height] of [
      [1200, 200],
      [300, 780],
      [500, 500],
    ]) {
      const game = await mountHtml(`<fishing-time style="width:${width}px;height:${height}px"></fishing-time>`);
      const canvas = find(game, 'canvas');
      expect([canvas.width, canvas.height, canvas.clientWidth, canvas.clientHeight]).to.eql([
        width,
        height,
        width,
        height,
      ]);
      const { data } = canvas.getContext('2d').getImageData(0, 0, width, height);
      let black = 0;
      for (let i = 0; i < data.length; i += 4) black += data[i] + data[i + 1] + data[i + 2] < 30;
      expect(black).to.equal(0);
    }
  });
});
