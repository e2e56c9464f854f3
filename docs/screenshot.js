// Takes screenshot.jpg: the built game, played by a bot up to a fight with a prize.
import { fileURLToPath } from 'node:url';
import { Round } from '../dist/lib/engine/index.js';
import { expert } from '../test/bots/bots.js';
import { botRandom } from '../test/bots/play.js';
import { launch, open, settle } from '../test/hosts/support/browser.js';
import { documentWith } from '../test/hosts/support/pages.js';
import { startSite } from '../test/hosts/support/site.js';

/** The inputs of a round in which a prize is half way up, mid-field, among many kinds of fish. */
function findMoment() {
  for (let seed = 0; ; seed++) {
    const round = new Round({ seed });
    const decide = expert()(round, botRandom(seed));
    const { hook, boat } = round;
    for (const inputs = []; !round.over;) {
      round.step(inputs[inputs.push(decide()) - 1]);
      const kinds = new Set(round.fish.filter(({ x }) => x > 100 && x < 1180).map(({ species }) => species.points))
        .size;
      const framed =
        hook.y < 450 &&
        hook.y > 400 &&
        Math.abs(boat.x - 480) < 120 &&
        hook.x > boat.tipX + 60 &&
        boat.tipX > boat.x + 110;
      const apart = (a, b) =>
        a === b || Math.abs(a.x - b.x) > (a.width + b.width) * 0.4 || Math.abs(a.y - b.y) > (a.height + b.height) * 0.4;
      const tidy = () => round.fish.every((a) => round.fish.every((b) => apart(a, b)));
      if (hook.fight?.fish.species.points === 500 && framed && kinds > 6 && round.score > 200 && tidy())
        return { seed, inputs };
    }
  }
}

const { seed, inputs } = findMoment();
const [browser, site] = [await launch(''), await startSite()];
const markup = `<style>body { margin: 0 }</style><fishing-time seed="${seed}"></fishing-time>`;
const page = await open(browser, site.add(documentWith(markup)), { viewport: { width: 1280, height: 720 } });
await page.click('fishing-time >>> [data-primary]');
await page.$eval(
  'fishing-time >>> .stage',
  (stage, steps) => {
    const key = (type, code) => stage.dispatchEvent(new KeyboardEvent(type, { code }));
    window.advance(0.001);
    for (const { steer, press } of steps) {
      for (const [code, way] of [
        ['KeyA', -1],
        ['KeyD', 1],
      ])
        key(steer === way ? 'keydown' : 'keyup', code);
      if (press) key('keydown', 'Space');
      window.frameAfter(1000 / 60);
    }
  },
  inputs,
);
await settle(page);
await page.evaluate(() => window.frameAfter(0));
await page.$eval('fishing-time', ({ shadowRoot }) =>
  shadowRoot.getAnimations().forEach((animation) => animation.finish()),
);
await page.screenshot({ path: fileURLToPath(new URL('screenshot.jpg', import.meta.url)), quality: 88 });
await browser.close();
site.close();
