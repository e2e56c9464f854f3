import { expect } from 'chai';
import { sendKeys, sendMouse } from '@web/test-runner-commands';
import {
  begin,
  centreOf,
  clock,
  find,
  mash,
  mount,
  mountHtml,
  picture,
  press,
  settle,
  sureCatch,
} from '../support/game.js';
import { tour } from '../support/screens.js';

function colourAt(game, across, down) {
  const canvas = find(game, 'canvas');
  return [...canvas.getContext('2d').getImageData(canvas.width * across, canvas.height * down, 1, 1).data];
}

describe("a host's look", () => {
  for (const name of ['sky', 'water', 'boat']) {
    it(`repaints the ${name} when its property changes on an ancestor, and back`, async () => {
      const game = await mount();
      const before = picture(game);
      for (const [value, same] of [
        ['rgb(0 200 0)', false],
        ['not a colour', true],
        ['color-mix(in srgb, red, blue)', false],
        ['', true],
      ]) {
        game.parentElement.style.setProperty(`--fishing-time-${name}`, value);
        await settle();
        await settle();
        expect(picture(game) === before, value).to.equal(same);
      }
    });
  }

  it('has the colours that it asks for, and a picture for each theme', async () => {
    const game = await mount('style="--fishing-time-sky: red; --fishing-time-water: #0a0"');
    const [sky, water] = [colourAt(game, 0.02, 0.01), colourAt(game, 0.5, 0.5)];
    expect([sky[0] > sky[2] + 100, water[1] > water[2] + 50]).to.eql([true, true]);
    const pictures = [];
    for (const theme of ['day', 'sunset', 'night']) pictures.push(picture(await mount(`theme="${theme}"`)));
    expect(new Set(pictures).size).to.equal(3);
  });

  it('reaches the HUD, and the points on the canvas', async () => {
    const game = await mount(
      'style="--fishing-time-accent: navy; --fishing-time-panel: black; --fishing-time-text: lime; --fishing-time-font: serif; --fishing-time-radius: 3px"',
    );
    const [play, guide] = ['[data-primary]', '[data-command=guide]'].map((selector) =>
      getComputedStyle(find(game, selector)),
    );
    expect([play.backgroundColor, play.fontFamily, play.borderTopLeftRadius]).to.eql([
      'rgb(0, 0, 128)',
      'serif',
      '3px',
    ]);
    expect([guide.backgroundColor, guide.color]).to.eql(['rgb(0, 0, 0)', 'rgb(0, 255, 0)']);
    expect(play.color).to.equal('rgb(255, 255, 255)');

    const afterCatch = async (style) => {
      const playing = await begin(await mount(`seed="a" style="${style}"`));
      mash(playing, () => playing.score > 0);
      return picture(playing);
    };
    const pictures = [];
    for (const style of ['', '', '--fishing-time-accent: lime', '--fishing-time-font: monospace']) {
      // Sparks fly at random.
      const real = Math.random;
      Math.random = () => 0.5;
      pictures.push(await afterCatch(style).finally(() => (Math.random = real)));
    }
    expect(pictures.map((each) => each === pictures[0])).to.eql([true, true, false, false]);
  });

  it('has every part that the manifest lists', async () => {
    const manifest = await (await fetch('/custom-elements.json')).json();
    const missing = new Set(manifest.modules[0].declarations[0].cssParts.map(({ name }) => name));
    const game = await mountHtml(
      `<style>fishing-time::part(start) { order: 7 }</style><fishing-time ${sureCatch({ strength: 1 })} duration="20" win-score="1" style="width:800px"></fishing-time>`,
    );
    expect(getComputedStyle(find(game, '[data-primary]')).order).to.equal('7');
    await tour(game, () =>
      game.shadowRoot.querySelectorAll('[part]').forEach(({ part }) => part.forEach((name) => missing.delete(name))),
    );
    expect([...missing]).to.eql([]);
  });

  it('lets the logo give way to a prompt on an upright phone', async () => {
    const game = await begin(await mount('', 360, '<b slot="logo">Shop</b>'));
    const showing = () => [!!find(game, '[part=prompt]'), getComputedStyle(game.firstChild).visibility];
    await clock.frame();
    await settle();
    expect(showing()).to.eql([true, 'hidden']);
    await press('Space');
    await clock.frame();
    await settle();
    expect(showing()).to.eql([false, 'visible']);
  });

  it('shows each slot on its screen, where links and forms work but the last taps cannot reach them', async () => {
    const slots =
      '<b slot="logo">Shop</b><p slot="intro">Hello</p><p slot="win">Won</p><form slot="lose"><input name="mail"><a href="#offer">Offer</a></form>';
    const game = await mount('duration="5"', 800, slots);
    const showing = () => [...game.children].filter((child) => child.checkVisibility()).map(({ slot }) => slot);
    expect(showing()).to.eql(['logo', 'intro']);
    await begin(game);
    expect(showing()).to.eql(['logo']);
    clock.steps(300);
    await clock.wait(400);
    expect(showing()).to.eql(['logo', 'lose']);

    const done = [];
    const form = game.querySelector('form');
    form.addEventListener('submit', (event) => (event.preventDefault(), done.push(form.mail.value)));
    const clickOn = (selector) => sendMouse({ type: 'click', position: centreOf(form.querySelector(selector)) });
    await clickOn('a');
    expect(location.hash).to.equal('');
    await clock.wait(1200);
    await clickOn('input');
    await sendKeys({ type: 'a pd' });
    await press('Enter');
    // Following the link would look like a reload to the test runner.
    addEventListener('click', (event) => (done.push(!event.defaultPrevented), event.preventDefault()), { once: true });
    await clickOn('a');
    expect([done, game.state]).to.eql([['a pd', true], 'over']);
  });
});
