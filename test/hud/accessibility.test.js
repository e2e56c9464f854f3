import { expect, use } from 'chai';
import { chaiA11yAxe } from 'chai-a11y-axe';
import {
  begin,
  button,
  centreOf,
  clock,
  fakePress,
  find,
  focusedName,
  listen,
  mount,
  press,
  settle,
  tap,
  textOf,
} from '../support/game.js';
import { luminance } from '../support/pixels.js';
import { tour } from '../support/screens.js';

use(chaiA11yAxe);

/** The contrast of an element's text on the fills behind it, over the worst that the canvas could show. */
function contrastOf(element) {
  const context = new OffscreenCanvas(1, 1).getContext('2d', { willReadFrequently: true });
  const lightOf = (colours) => {
    for (const colour of colours) Object.assign(context, { fillStyle: colour }).fillRect(0, 0, 1, 1);
    return luminance(...context.getImageData(0, 0, 1, 1).data);
  };
  const style = getComputedStyle(element);
  const fills = parseFloat(style.webkitTextStrokeWidth) ? [style.webkitTextStrokeColor] : [];
  for (let at = element; !at.matches('.stage'); at = at.parentElement)
    fills.unshift(getComputedStyle(at).backgroundColor);
  const ratios = ['#000', '#fff'].map(
    (canvas) => (lightOf([style.color]) + 0.05) / (lightOf([canvas, ...fills]) + 0.05),
  );
  return Math.min(...ratios.map((ratio) => Math.max(ratio, 1 / ratio)));
}

const hasText = (element) => [...element.childNodes].some((node) => node instanceof Text && node.data.trim());

describe('accessibility', () => {
  for (const [theme, winScore] of [
    ['day', 5],
    ['sunset', 9999],
    ['night', 5],
  ]) {
    it(`gives axe nothing to find on any screen at ${theme}, with readable text and large targets`, async () => {
      const game = await mount(
        `theme="${theme}" win-score="${winScore}" seed="a" duration="10"`,
        theme === 'night' ? 320 : 800,
      );
      const look = async (screen) => {
        await expect(game, screen).to.be.accessible();
        for (const element of game.shadowRoot.querySelectorAll('.stage *:not(.unseen *)')) {
          if (hasText(element)) expect(contrastOf(element), `${screen}: ${element.textContent}`).to.be.at.least(4.5);
          if (!element.matches('button, input')) continue;
          const { width, height } = element.getBoundingClientRect();
          const least = element.matches('.pad *, [data-primary]:not(.panel *)') ? 44 : 24;
          expect(Math.min(width, height), `${screen}: ${element.textContent}`).to.be.at.least(least);
        }
      };
      await tour(game, look, { armed: true });
    });
  }

  it('moves the focus sensibly, and shows it', async () => {
    const game = await mount();
    const ring = () => getComputedStyle(game.shadowRoot.activeElement).outlineStyle;
    game.focus();
    await press('Tab');
    expect([focusedName(game), ring()]).to.eql(['Fish guide', 'solid']);
    await press('Enter');
    await settle();
    expect([focusedName(game), ring()]).to.eql(['Back', 'solid']);
    await press('Enter');
    await settle();
    expect(focusedName(game)).to.equal('Fish guide');
  });

  it("lets a screen reader's clicks work the touch controls", async () => {
    const game = await mount('', 360);
    await tap(centreOf(button(game, 'Play')));
    await settle();
    for (const name of ['Steer left', 'Cast']) {
      clock.steps(24);
      button(game, name).click();
    }
    clock.steps(2);
    expect(JSON.parse(localStorage.getItem('fishing-time:default')).learned).to.eql({ steer: 1, cast: 1 });
  });

  it('announces bites, catches, escapes, the target, the time and the result, and little else', async () => {
    const game = await begin(
      await mount('seed="a" roster="clown-fish puffer-fish lion-fish tuna" duration="45" win-score="5"', 400),
    );
    const heard = listen(game, ['catch', 'escape']);
    const said = [];
    new MutationObserver(() => said.push(textOf(game, '[role=status]'))).observe(find(game, '[role=status]'), {
      childList: true,
    });
    while (game.state === 'playing') {
      // From half way, it casts but does not reel.
      if (game.timeLeft > 28 || !find(game, '.power')) fakePress(game);
      clock.steps(10);
      await game.updateComplete;
      await game.updateComplete;
    }
    const expected = [
      / on the hook!$/,
      / landed! \+\d+\. Score \d+\. Target reached!$/,
      / got away! Score/,
      /^30 seconds left/,
      /^10 seconds left/,
    ];
    for (const pattern of expected)
      expect(
        said.some((text) => pattern.test(text)),
        `${pattern} in ${said}`,
      ).to.equal(true);
    expect(said.at(-1)).to.match(/(YOU WIN!|GAME OVER) Score -?\d+\.$/);
    expect(said.length).to.be.at.most(heard.length * 2 + 7);
  });
});
