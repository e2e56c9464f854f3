import assert from 'node:assert/strict';
import { it } from 'node:test';
import { Round } from '../../dist/lib/engine/index.js';
import { advance, installClock, installEars, settle } from './support/browser.js';
import { startSite } from './support/site.js';
import { launchWebKit } from './support/webkit.js';

const RULES = { seed: 'harbour', duration: 20 };
const STEPS_PER_PRESS = 10;

function gatherProblems() {
  window.problems = [];
  console.warn = console.error = (text) => window.problems.push(String(text));
  addEventListener('error', ({ message }) => window.problems.push(message));
  addEventListener('unhandledrejection', ({ reason }) => window.problems.push(String(reason)));
}

const PAGE = `<!doctype html>
  <script>${[installClock, installEars, gatherProblems].map((task) => `(${task})();`).join('')}</script>
  <script src="/fishing-time.js"></script>
  <fishing-time id="game" seed="${RULES.seed}" duration="${RULES.duration}" profile="desktop"></fishing-time>`;

function playButton() {
  for (const animation of window.game.shadowRoot.getAnimations()) animation.finish();
  const { x, y, width, height } = window.game.shadowRoot.querySelector('[data-primary]').getBoundingClientRect();
  return [Math.round(x + width / 2), Math.round(y + height / 2)];
}

/** Measures the water in a screenshot, so that it is what reaches the screen and not only what was drawn. */
async function measureWater(png) {
  const image = Object.assign(new Image(), { src: `data:image/png;base64,${png}` });
  await image.decode();
  const context = new OffscreenCanvas(image.width, image.height).getContext('2d');
  context.drawImage(image, 0, 0);
  const { x, y, width, height } = window.game.getBoundingClientRect();
  const { data } = context.getImageData(x, y + height * 0.4, width, height * 0.4);
  const colours = new Set();
  let [blue, warm, digest] = [0, 0, 0];
  for (let i = 0; i < data.length; i += 4) {
    const [r, g, b] = data.subarray(i, i + 3);
    colours.add([r >> 4, g >> 4, b >> 4].join());
    if (b > r + 40) blue++;
    if (r > b + 60) warm++;
    digest = (Math.imul(digest, 31) + r) | 0;
  }
  return { colours: colours.size, blueShare: blue / (data.length / 4), warmPixels: warm, digest };
}

/** The same presses, given to the rules in Node. */
function expectedOutcome() {
  const round = new Round({ ...RULES, field: 'desktop' });
  const events = [];
  while (!round.over) events.push(...round.step({ steer: 0, press: round.steps % STEPS_PER_PRESS === 0 }));
  return events.find(({ type }) => type === 'gameover');
}

it('plays a round in WebKit, shows it, and scores it as Node does', async (t) => {
  const site = await startSite();
  t.after(() => site.close());
  const page = await launchWebKit();
  t.after(() => page.close());
  await page.goto(site.add(PAGE));
  await settle(page);
  await page.click(await page.evaluate(playButton));
  await settle(page);

  const views = [];
  for (let presses = 1; (await page.evaluate(() => window.game.state)) === 'playing'; presses++) {
    await page.press(' ');
    await advance(page, STEPS_PER_PRESS);
    if (presses % 50) continue;
    await settle(page);
    views.push(await page.evaluate(measureWater, await page.screenshot()));
  }

  assert.equal(views.length, 2);
  for (const view of views) {
    assert.ok(view.blueShare > 0.5 && view.colours > 100 && view.warmPixels > 200, JSON.stringify(view));
  }
  assert.notEqual(views[0].digest, views[1].digest, 'the scene moves');

  const outcomes = await page.evaluate(() => window.heard.filter(({ type }) => type === 'gameover'));
  const gist = ({ result, score, catches }) => ({ result, score, catches });
  assert.deepEqual(outcomes.map(gist), [gist(expectedOutcome())]);
  assert.notDeepEqual(outcomes[0].catches, {});
  assert.deepEqual(await page.evaluate(() => window.problems), []);
});
