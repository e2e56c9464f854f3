import { expect } from 'chai';
import { centreOf, find, mount, mountHtml } from '../support/game.js';
import { layoutFaults } from '../support/layout.js';
import { tour } from '../support/screens.js';

describe('layout', () => {
  for (const [width, height] of [
    [1280, 720],
    [680, 382.5],
    [360, 576],
    [320, 512],
  ]) {
    it(`is ${width} by ${height} in a column, with nothing overlapping, cut off or tiny`, async () => {
      const game = await mount('seed="a" duration="40" win-score="1000000"', width);
      expect(game.getBoundingClientRect()).to.include({ width, height });
      await tour(game, (screen) => expect(layoutFaults(game), screen).to.eql([]));
    });
  }

  for (const [width, height] of [
    [240, 384],
    [340, 544],
    [320, 180],
    [300, 250],
    [480, 270],
    [600, 200],
    [500, 500],
  ]) {
    it(`keeps its main button and its toolbar within reach at ${width} by ${height}`, async () => {
      const game = await mount(
        `lang="de" seed="daily" duration="20" win-score="1000000" style="height:${height}px"`,
        width,
      );
      const look = (screen) => {
        for (const control of game.shadowRoot.querySelectorAll(
          '[data-primary], fishing-time-toolbar button, .pad button',
        )) {
          const hit = game.shadowRoot.elementFromPoint(...centreOf(control));
          if (control.checkVisibility())
            expect(control.contains(hit), `${screen}: ${control.ariaLabel ?? control.textContent}`).to.equal(true);
        }
        if (screen === 'play') expect(layoutFaults(game)).to.eql([]);
      };
      await tour(game, look, { armed: true });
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
