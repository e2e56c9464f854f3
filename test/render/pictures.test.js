import { expect } from 'chai';
import { waitFor } from '../support/clock.js';
import { click, find, mount } from '../support/game.js';
import { luminance, pixelsOf } from '../support/pixels.js';

const svg = (attributes, body) =>
  `data:image/svg+xml,${encodeURIComponent(`<svg xmlns="http://www.w3.org/2000/svg" ${attributes}>${body}</svg>`)}`;

/** A magenta block in a clear picture. */
function png(width, height, block = [0, 0, width, height]) {
  const canvas = Object.assign(document.createElement('canvas'), { width, height });
  Object.assign(canvas.getContext('2d'), { fillStyle: '#f0f' }).fillRect(...block);
  return canvas.toDataURL();
}

function count(canvas, test) {
  const data = pixelsOf(canvas);
  return data.filter((_, i) => i % 4 === 0 && data[i + 3] > 200 && test(data[i], data[i + 1], data[i + 2])).length;
}
const isMagenta = (red, green, blue) => red > 230 && green < 40 && blue > 230;

/** Its portrait in the guide, once the picture has come. */
async function portraitOf(src, test = isMagenta, size = '76') {
  const game = await mount('roster="none"', 800, `<fishing-species name="Mug" points="5" size="${size}" src="${src}">`);
  await click(game, 'Fish guide');
  await waitFor(() => count(find(game, '.gallery canvas'), test) > 20);
  return find(game, '.gallery canvas');
}

describe("a host's picture", () => {
  for (const size of ['width="512"', 'height="2000"', 'width="100%" height="100%"']) {
    it(`shows as an SVG with a viewBox and ${size}`, async () => {
      const portrait = await portraitOf(svg(`viewBox="0 0 9 9" ${size}`, '<path d="M0 0h9v9H0z" fill="#f0f"/>'));
      expect(count(portrait, isMagenta)).to.be.above(4000);
    });
  }

  it('fills its box, however wide its clear margins', async () => {
    const whole = count(await portraitOf(png(100, 100)), isMagenta);
    for (const src of [png(400, 300, [20, 200, 80, 80]), png(2000, 2000, [900, 900, 300, 300])])
      expect(count(await portraitOf(src), isMagenta)).to.be.above(whole * 0.75);
  });

  it('is whole in the guide, whatever its shape and its box', async () => {
    for (const [width, height, size] of [
      [60, 600, '76'],
      [600, 60, '200x40'],
      [300, 300, '40x200'],
      [200, 500, '76'],
    ]) {
      const portrait = await portraitOf(png(width, height), isMagenta, size);

      // Cropped, the magenta would reach an edge with no outline there.
      const edges = new OffscreenCanvas(portrait.width, portrait.height).getContext('2d');
      edges.drawImage(portrait, 0, 0);
      edges.clearRect(1, 1, portrait.width - 2, portrait.height - 2);
      expect(count(edges.canvas, isMagenta), `${width}x${height}`).to.equal(0);
    }
  });

  it('has a light outline where it is dark, and a dark one where it is light', async () => {
    const bars = (fill) =>
      svg('viewBox="0 0 50 30"', `<path d="M0 0h10v30H0zM20 0h10v30H20zM40 0h10v30H40z" fill="${fill}"/>`);
    const [isLight, isDark] = [(...rgb) => luminance(...rgb) > 0.8, (...rgb) => luminance(...rgb) < 0.03];
    const dark = await portraitOf(bars('#102'), (red, green, blue) => red === 0x11 && green === 0 && blue === 0x22);
    expect(count(dark, isLight)).to.be.above(400);
    const light = await portraitOf(bars('#fff'), (...rgb) => rgb.every((value) => value === 255));
    expect(count(light, isDark)).to.be.above(400);
  });
});
