import { expect } from 'chai';
import { verifyReplay } from '../../dist/lib/engine/index.js';
import {
  begin,
  button,
  click,
  clock,
  find,
  listen,
  mash,
  mount,
  press,
  settle,
  sureCatch,
  textOf,
  waitFor,
  warnings,
} from '../support/game.js';
import { pixelsOf } from '../support/pixels.js';

const svg = (width, height, body) =>
  `data:image/svg+xml,${encodeURIComponent(`<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}">${body}</svg>`)}`;
const MAGENTA = svg(300, 100, '<rect width="300" height="100" fill="#f0f"/>');

/** The share of a box of the canvas, given in shares of it, whose colours pass a test. */
function shareOf(game, [left, top, right, bottom], test) {
  const canvas = find(game, 'canvas');
  const { width, height } = canvas;
  const pixels = pixelsOf(canvas);
  let [passed, all] = [0, 0];
  for (let y = Math.floor(top * height); y < bottom * height; y += 3)
    for (let x = Math.floor(left * width); x < right * width; x += 3, all++)
      passed += test(...pixels.subarray((y * width + x) * 4, (y * width + x) * 4 + 3));
  return passed / all;
}
const isMagenta = (red, green, blue) => red > 160 && green < 70 && blue > 200;
const showing = (game) => [...game.children].filter((child) => child.checkVisibility()).map(({ slot }) => slot);

/** A round that ends with one catch of 100 points. */
async function win(attributes, slots) {
  const game = await begin(await mount(`${sureCatch()} duration="6" win-score="10" ${attributes}`, 800, slots));
  const heard = listen(game, ['gameover']);
  mash(game, () => game.score > 0);
  clock.steps(360);
  await settle();
  await clock.wait(6000);
  return [game, heard[0]];
}

describe("a host's brand", () => {
  for (const width of [800, 360])
    it(`covers the game with a backdrop of any shape, at ${width} px`, async () => {
      const game = await mount(`roster="none" backdrop-src="${MAGENTA}"`, width);
      await waitFor(() => shareOf(game, [0, 0, 1, 1], isMagenta) > 0.8);
      game.backdropSrc = null;
      await waitFor(() => shareOf(game, [0, 0, 1, 1], isMagenta) < 0.02);
    });

  it('puts a mascot in the boat, in play too', async () => {
    const game = await begin(
      await mount(`roster="none" mascot-src="${svg(90, 100, '<rect width="90" height="100" fill="#f0f"/>')}"`),
    );
    await waitFor(() => (clock.steps(1), shareOf(game, [0.38, 0.14, 0.43, 0.22], isMagenta) > 0.8));
  });

  it('keeps the scenery and the fisher if their pictures are broken, and says so', async () => {
    await mount('backdrop-src="data:image/png,x" mascot-src="data:image/png,y"');
    await waitFor(() => warnings.length === 2);
    expect(warnings.join()).to.include('the backdrop did not load').and.include('the mascot did not load');
  });

  for (const theme of ['day', 'sunset', 'night'])
    it(`tints the whole sea with its water, by ${theme}`, async () => {
      const game = await mount(`roster="none" theme="${theme}" style="--fishing-time-water: #6f4e37"`);
      expect(shareOf(game, [0.3, 0.33, 0.7, 0.8], (red, green, blue) => red >= blue)).to.be.above(0.97);
    });

  const TIERS = ['win', 'win-2', 'win-3'].map((slot) => `<p slot="${slot}">${slot}</p>`);
  for (const [stars, count, slots, shown] of [
    ['200 300', 1, TIERS, 'win'],
    ['100 300', 2, TIERS, 'win-2'],
    ['50, 100', 3, TIERS, 'win-3'],
    ['50, 100', 3, TIERS.slice(0, 2), 'win-2'],
    ['50, 100', 3, TIERS.slice(0, 1), 'win'],
  ])
    it(`shows ${shown} of ${slots.length} rewards for ${count} stars, which a server counts alike`, async () => {
      const [game, { seed, replay, ...outcome }] = await win(`stars="${stars}"`, slots.join(''));
      expect([outcome.stars, ...showing(game)]).to.eql([count, shown]);
      const options = { seed, stars, duration: 6, winScore: 10, roster: 'none', species: game.species };
      expect(verifyReplay(replay, options).stars).to.equal(count);
    });

  it('lets no star come below the target', async () => {
    const [, { stars }] = await win('stars="5 1000"');
    expect(stars).to.equal(3);
    expect(warnings.join()).to.include('should be above win-score="10"');
  });

  for (const claim of ['<a href="#offer">Claim</a>', '<form><input type="hidden"><input name="mail"></form>'])
    it(`gives the focus to ${claim} in a win, not to Play again`, async () => {
      const [game] = await win('', `<div slot="win">${claim}</div>`);
      expect(document.activeElement.matches('a, [name]')).to.equal(true);
      expect(button(game, 'Play again').matches('[data-primary]')).to.equal(false);
      await press('Space');
      expect(game.state).to.equal('over');
    });
});

describe('a kiosk', () => {
  it('returns to the start when left alone, and forgets the settings but not the best score', async () => {
    const game = await mount(`${sureCatch()} idle-reset="1 min"`);
    await begin(game);
    mash(game, () => game.score > 0);
    await click(game, 'Mute');
    game.pause();
    await settle();
    await click(game, 'Settings');
    find(game, 'input[type=checkbox]').click();
    await clock.wait(59_000);
    await press('Tab');
    await clock.wait(59_000);
    expect([game.state, game.muted]).to.eql(['paused', true]);
    await clock.wait(1000);
    expect([game.state, game.muted, game.best]).to.eql(['ready', false, 100]);
    expect(JSON.parse(localStorage['fishing-time:default']).settings).to.eql({});
  });

  it('ends a practice that was left running', async () => {
    localStorage['fishing-time:default'] = '{"version":1,"settings":{"practice":true}}';
    const game = await begin(await mount('idle-reset="30"'));
    await clock.wait(30_000);
    expect(textOf(game, '[part=goal]')).to.include('Catch 500 points');
  });

  it('goes back to the mute that the host set last', async () => {
    const game = await mount('idle-reset="30"');
    game.muted = true;
    await begin(game);
    await click(game, 'Mute');
    expect(game.muted).to.equal(false);
    await clock.wait(30_000);
    expect([game.state, game.muted]).to.eql(['ready', true]);
  });

  it('is not one unless asked', async () => {
    for (const value of ['', 'never', 'off', '0']) {
      const game = await begin(await mount(`idle-reset="${value}"`));
      await clock.wait(1e8);
      expect([game.state, ...warnings], value).to.eql(['playing']);
    }
  });
});
