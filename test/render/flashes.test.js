import { expect } from 'chai';
import { begin, clock, fakePress, find, listen, mount } from '../support/game.js';
import { luminance } from '../support/pixels.js';

// WCAG counts a flash from about 21,800 square pixels: 8 by 5 tiles of 1280 by 720 are each that large.
const [COLUMNS, ROWS] = [8, 5];

/** The mean luminance of each tile, from every fourth pixel each way. */
function tileLuminances({ data, width, height }) {
  const means = Array(COLUMNS * ROWS).fill(0);
  const samples = (width * height) / 16 / means.length;
  for (let y = 0; y < height; y += 4) {
    for (let x = 0; x < width; x += 4) {
      const at = (y * width + x) * 4;
      const tile = Math.floor((y * ROWS) / height) * COLUMNS + Math.floor((x * COLUMNS) / width);
      means[tile] += luminance(data[at], data[at + 1], data[at + 2]) / samples;
    }
  }
  return means;
}

/** The frames at which a series turns round after moving by 0.1 or more. Two turns are a flash. */
function turnsIn(series) {
  const turns = [];
  let [extreme, direction] = [series[0], 0];
  series.forEach((value, frame) => {
    if ((value - extreme) * direction > 0) extreme = value;
    else if (Math.abs(value - extreme) >= 0.1) {
      [extreme, direction] = [value, Math.sign(value - extreme)];
      turns.push(frame);
    }
  });
  return turns;
}

describe('flashes', () => {
  it('are counted by this test', () => {
    expect(turnsIn([0, 0.05, 0.2, 0.3, 0.25, 0, 0.2])).to.eql([2, 5, 6]);
  });

  for (const every of [1, 4, 9]) {
    it(`never come more than three a second with a tap every ${every} frames`, async () => {
      const game = await begin(await mount('seed="108" theme="night" win-score="5" profile="desktop"', 640));
      const heard = listen(game, ['catch']);
      const context = find(game, 'canvas').getContext('2d');
      const tiles = Array.from({ length: COLUMNS * ROWS }, () => []);
      for (let frame = 0; frame < 420; frame++) {
        if (frame % every === 0) fakePress(game);
        clock.frame();
        tileLuminances(context.getImageData(0, 0, 640, 360)).forEach((value, i) => tiles[i].push(value));
      }
      expect(heard.length).to.be.above(0);
      for (const turns of tiles.map(turnsIn))
        expect(turns.some((frame, i) => turns[i + 6] - frame < 60)).to.equal(false);
    });
  }
});
