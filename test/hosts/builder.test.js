import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import {
  AWKWARD,
  fill,
  openBuilder,
  output,
  press,
  previewFrame,
  shopBuilder,
  textOf,
  until,
} from './builder/support.js';
import { read, settle } from './support/browser.js';
import { documentWith, usePages } from './support/pages.js';
import { ROOT } from './support/site.js';
import { CASES } from './wordpress/cases.js';

const world = usePages();
const NO_CHARSET = { 'content-type': 'text/html' };

const outcomeIn = (frame) => frame.evaluate(() => window.heard.findLast(({ type }) => type === 'gameover'));

/** All that a player could tell apart. */
async function looksOf(frame) {
  await settle(frame);
  return frame.$eval('fishing-time', (game) => ({
    settings: ['duration', 'stars', 'place', 'lang', 'species'].map((name) => game[name]),
    style: game.style.cssText,
    title: game.messages.title,
    screen: game.shadowRoot.querySelector('[part~=screen]').textContent.replace(/\s+/g, ' '),
    children: game.innerHTML.replace(/ target="\w+"/, ''),
    intro: game.querySelector('[slot=intro]').textContent,
    logo: game.querySelector('img').naturalWidth,
    links: [...game.querySelectorAll('a')].map((link) => {
      // Only what is on show has a style.
      link.parentElement.slot = 'intro';
      const { fontWeight, color } = getComputedStyle(link);
      return [link.href, fontWeight, color];
    }),
    hacked: !!window.hacked,
  }));
}

test('each output, in a bare page with no charset, is its preview', async () => {
  const builder = await shopBuilder(world);
  assert.equal(await textOf(builder, '#problems'), '');
  for (const format of ['page', 'snippet', 'iframe']) {
    const text = await output(builder, format);
    const page = await world.open(world.site.add(format === 'page' ? text : documentWith(text, ''), NO_CHARSET));
    const pasted = await looksOf(page.frames().at(-1));
    await builder.bringToFront();
    assert.deepEqual(pasted, await looksOf(await previewFrame(builder)), format);
    assert.deepEqual([pasted.title, pasted.intro, pasted.logo, pasted.hacked], [AWKWARD, AWKWARD, 60, false]);
    assert.deepEqual(
      pasted.links,
      format === 'iframe' ? [] : [['https://www.shop.example/offer?a=1&b=%222%22', '700', 'rgb(0, 0, 0)']],
    );
    if (format !== 'iframe') assert.deepEqual(page.problems, []);
  }
  assert.match(await textOf(builder, '#problems'), /cannot carry a link.*Red mug.*cannot carry a picture/s);
});

test('the finished page fetches nothing, and talks to the page round its frame', async () => {
  const src = world.site.add(await output(await openBuilder(world), 'page'));
  world.site.requests.length = 0;
  const page = await world.visit(`<iframe src="${src}"></iframe>`, {
    head: '<script>posted = []; onmessage = (e) => posted.push(e.data)</script>',
  });
  await page.evaluate(() => frames[0].postMessage({ target: 'fishing-time', command: 'start' }, '*'));
  await until(page, () =>
    window.posted.some(({ source, type }) => source === 'fishing-time' && type === 'statechange'),
  );
  assert.equal(world.site.requests.filter((path) => path !== '/favicon.ico').length, 2);
});

test('the snippet holds its space and hides its texts until the script arrives', async () => {
  const builder = await openBuilder(world);
  await fill(builder, { win: 'Your code' });
  const page = await world.visit((await output(builder, 'snippet')).replace(/<script.*/, ''), { head: '' });
  assert.equal(await read(page, 'innerText', 'body'), '');
  const height = await read(page, 'offsetHeight');
  await page.addScriptTag({ url: '/fishing-time.js' });
  assert.equal(await read(page, 'offsetHeight'), height);
});

test('the shortcode has no defaults, and the values of the table that the PHP is tested with', async () => {
  const page = await openBuilder(world);
  await fill(page, { duration: '2 min', 'win-score': '500', intro: '"[<&>]\\' });
  assert.equal(
    await output(page, 'shortcode'),
    '[fishing-time intro="&quot;&#91;&lt;&amp;&gt;&#93;&#92;"][/fishing-time]',
  );
  const enterEach = (cases) =>
    cases.map(({ name, typed }) => {
      const enter = (value) =>
        Object.assign(document.getElementById(`game-${name}`), { value }).dispatchEvent(new Event('input'));
      enter(typed);
      const written = document.querySelector('#snippet').textContent.match(` ${name}="(.*?)"`)?.[1];
      // Or the preview would fetch the last picture.
      enter('');
      return {
        name,
        typed,
        kept: written ? new DOMParser().parseFromString(written, 'text/html').body.textContent : null,
      };
    });
  assert.deepEqual(await page.evaluate(enterEach, CASES), CASES);
});

test("the preview shows each result, and leaves the focus in the owner's field", async () => {
  const page = await openBuilder(world);
  await fill(page, { win: 'One', 'win-3': 'Three', lose: 'None', 'win-score': '200' });
  await page.focus('#game-win');
  for (const [screen, stars] of [
    ['win', 1],
    ['win-3', 3],
    ['lose', 0],
  ]) {
    await press(page, `[name=screen][value=${screen}]`);
    const frame = await previewFrame(page);
    assert.equal((await outcomeIn(frame)).stars, stars);
    assert.ok(await read(frame, 'offsetWidth', `[slot=${screen}]`), screen);
    assert.deepEqual([await read(frame, 'duration'), await read(frame, 'roster')], [120, 'classic']);
  }
  assert.equal(await page.evaluate(() => document.activeElement.id), 'game-win');
});

test('the preview and the odds pass over star scores that the game refuses', async () => {
  const page = await openBuilder(world);
  await fill(page, { duration: '20', 'win-score': '100', 'win-2': 'Two' });
  await until(page, () => document.querySelector('#odds').ariaBusy === 'false');
  const usualOdds = await textOf(page, '#odds');
  await fill(page, { stars: '10 120' });
  assert.equal(await textOf(page, '#odds'), usualOdds);
  await press(page, '[name=screen][value=win-2]');
  const { stars, score } = await outcomeIn(await previewFrame(page));
  assert.deepEqual([stars, score], [2, 200]);
});

test("with no products, the preview wins with one of the place's fish", async () => {
  const page = await openBuilder(world);
  await press(page, '[name=screen][value=win]');
  for (const place of ['kelp', 'ice', 'abyss']) {
    await fill(page, { place });
    const { result, catches } = await outcomeIn(await previewFrame(page));
    assert.deepEqual([result, Object.keys(catches)], ['win', [await read(page, 'value', '[name=roster]')]]);
  }
});

test('the slider sets the target, and the odds are told in words', async () => {
  const page = await openBuilder(world);
  await fill(page, { duration: '20', 'win-score': '100000' });
  await until(page, () => document.querySelector('#odds').ariaBusy === 'false');
  assert.match(await textOf(page, '#odds'), /phone, almost none.*computer,\s+almost none/s);
  await page.focus('#chance');
  for (let step = 5; step < 50; step += 5) await page.keyboard.press('ArrowRight');
  assert.match(await textOf(page, '#odds'), /about (half|[3467] in 10).*about (half|[3467] in 10)/s);
  assert.match(await output(page, 'shortcode'), /win-score="\d{2,3}"/);
});

test('problems show beside their fields and by the output, which fits a phone and passes axe', async () => {
  const page = await openBuilder(world, { viewport: { width: 360, height: 700 } });
  await press(page, '#add');
  await fill(page, { points: 'many' }, 'product-1');
  await fill(page, {
    duration: '2',
    'win-link': 'offer.html',
    stars: '100 200',
    logo: `${world.site.origin}/none.png`,
  });
  await until(page, () => document.querySelector('#problems').textContent.includes('does not load'));
  for (const [id, words] of Object.entries({
    'product-1-points': /^This should be a whole number.*left out/,
    'game-duration': /^This should be 5 to 3600 seconds/,
    'game-win-link': /will break/,
    'game-stars': /above the score to win, 500/,
    'game-logo': /does not load/,
  })) {
    const message = await textOf(page, `#${id}-notes .problem`);
    assert.match(message, words);
    assert.ok((await textOf(page, '#problems')).includes(message), id);
  }
  await page.$$eval('details', (all) => all.forEach((each) => (each.open = true)));
  await page.evaluate(readFileSync(`${ROOT}node_modules/axe-core/axe.min.js`, 'utf8'));
  const { violations } = await page.evaluate(() => window.axe.run({ iframes: false }));
  assert.deepEqual(
    violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`),
    [],
  );
  assert.equal(await read(page, 'scrollWidth', 'html'), 360);
});
