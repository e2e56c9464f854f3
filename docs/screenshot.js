// Takes the pictures in the docs: the built game, played by bots up to a good moment.
import { fileURLToPath } from 'node:url';
import { Round } from '../dist/lib/engine/index.js';
import { Voyage } from '../dist/lib/voyage/index.js';
import { expert } from '../test/bots/bots.js';
import { botRandom } from '../test/bots/play.js';
import { helm } from '../test/bots/sail.js';
import { expertSailor } from '../test/bots/sailors.js';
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

/** The inputs of a voyage in which the kelp forest's legend is about to take a chain, mid-field. */
function findLegend() {
  for (let seed = 0; ; seed++) {
    const voyage = new Voyage({ seed });
    const decide = helm(voyage, expertSailor());
    for (const inputs = []; !voyage.over && voyage.log.route.length < 6;) {
      voyage.step(inputs[inputs.push(decide()) - 1]);
      const { legend, hook, place } = voyage.leg;
      const clear = voyage.leg.fish.every(
        (fish) => fish === legend || fish.state === 'hooked' || fish.y < 430 || Math.abs(fish.x - legend?.x) > 260,
      );
      const gap = legend?.tempted && (hook.x - legend.mouthX) * legend.direction;
      if (place === 'kelp' && gap > 70 && Math.abs(legend.x - 640) < 200 && hook.y < 540 && clear)
        return { seed, inputs };
    }
  }
}

/** Runs in the page. */
async function play(stage, inputs) {
  const key = (type, code) => stage.dispatchEvent(new KeyboardEvent(type, { code }));
  window.advance(0.001);
  for (const [step, { steer, press }] of inputs.entries()) {
    key(steer < 0 ? 'keydown' : 'keyup', 'KeyA');
    key(steer > 0 ? 'keydown' : 'keyup', 'KeyD');
    if (press) for (const type of ['keydown', 'keyup']) key(type, 'Space');
    window.frameAfter(1000 / 60);
    if (step % 200 === 0) await new Promise((rendered) => setTimeout(rendered));
  }
}

const [browser, site] = [await launch(''), await startSite()];
for (const [file, { seed, inputs }, buttons] of [
  ['screenshot.jpg', findMoment(), ['Play']],
  ['voyage.jpg', findLegend(), ['Voyage', 'Set sail']],
]) {
  const game = `<fishing-time seed="${seed}" storage="off"><fishing-voyage></fishing-voyage></fishing-time>`;
  const markup = `<style>body { margin: 0 }</style><script src="/voyage.js"></script>${game}`;
  const page = await open(browser, site.add(documentWith(markup)), { viewport: { width: 1280, height: 720 } });
  for (const name of buttons)
    await page
      .locator(`fishing-time >>> button::-p-text(${name})`)
      .map((button) => button.click())
      .wait();
  await page.$eval('fishing-time >>> .stage', play, inputs);
  await settle(page);
  await page.evaluate(() => window.frameAfter(0));
  await page.$eval('fishing-time', ({ shadowRoot }) =>
    shadowRoot.getAnimations().forEach((animation) => animation.finish()),
  );
  await page.screenshot({ path: fileURLToPath(new URL(file, import.meta.url)), quality: 88 });
  await page.close();
}
await browser.close();
site.close();
