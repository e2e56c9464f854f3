import assert from 'node:assert/strict';
import { test } from 'node:test';
import { playRound, read, settle } from './support/browser.js';
import { isPainted, usePages } from './support/pages.js';
import { CASES } from './wordpress/cases.js';

const world = usePages();
const HOSTILE = `"><img src=x onerror=hacked=1> [/x] &amp; \\n '$&`;
const PICTURE = '<svg xmlns="http://www.w3.org/2000/svg" width="40" height="40"><circle cx="20" cy="20" r="20"/></svg>';
const picture = () => world.site.add(PICTURE, { 'content-type': 'image/svg+xml' }, '/mug.svg');
const openBuilder = () => world.open(`${world.site.origin}/site/builder.html`);
const textOf = (page, selector) => page.$eval(selector, (element) => element.textContent);

/** Types over each named field of a form. */
async function fill(page, values, form = '#settings') {
  for (const [name, value] of Object.entries(values)) {
    await page.$eval(`${form} [name="${name}"]`, (input) => (input.focus(), input.select()));
    await (value ? page.keyboard.sendCharacter(value) : page.keyboard.press('Backspace'));
  }
}

async function addCatch(page, values) {
  await page.click('#add');
  await fill(page, values, '.catch:last-child');
}

async function snippet(page, format) {
  await page.click(`[name="format"][value="${format}"]`);
  return textOf(page, '#snippet');
}

/** A short Spanish round with nothing in the sea but two catches of the host's. */
async function shopBuilder() {
  const page = await openBuilder();
  await fill(page, { duration: '0:20', 'win-score': '1', seed: HOSTILE, sky: 'abcdef', font: '"A <b>", serif' });
  await fill(page, { radius: '4', logo: picture(), 'logo-alt': HOSTILE, intro: HOSTILE, win: HOSTILE, lose: HOSTILE });
  await fill(page, { 'win-link': '/offer?a=1&b="2"' });
  await fill(page, { host: `${world.site.origin}/site` }, '#output');
  await page.select('[name="lang"]', 'es');
  await page.select('[name="profile"]', 'desktop');
  for (const control of ['[value="night"]', '[name="muted"]', '#none']) await page.click(control);
  await addCatch(page, { name: HOSTILE, points: '20', emoji: '🍩' });
  await addCatch(page, { name: 'Mug', points: '20', src: picture() });
  return page;
}

async function assertShopPlays(page, frame) {
  const settings = await frame.$eval('fishing-time', (game) => [
    ...['duration', 'winScore', 'seed', 'theme', 'lang', 'muted', 'roster'].map((name) => game[name]),
    ...['sky', 'font', 'radius'].map((name) => game.style.getPropertyValue(`--fishing-time-${name}`)),
  ]);
  assert.deepEqual(settings, [20, 1, HOSTILE, 'night', 'es', true, 'none', '#abcdef', '"A <b>", serif', '4px']);
  assert.equal((await playRound(page, frame)).result, 'win');
  const caught = await frame.evaluate(() => window.heard.filter(({ type }) => type === 'catch'));
  for (const { name, points } of caught) assert.ok([HOSTILE, 'Mug'].includes(name) && points === 20, name);
  assert.equal(await frame.evaluate(() => window.hacked), undefined);
  // Chromium on Linux has no Web Share, and says so of an iframe that allows it.
  assert.deepEqual(
    page.problems.filter((problem) => !problem.includes("'web-share'")),
    [],
  );
}

test('writes nothing that is a default', async () => {
  const page = await openBuilder();
  await fill(page, { duration: '2 min', 'win-score': '500', storage: 'default' });
  assert.equal(
    await snippet(page, 'html'),
    '<style>fishing-time:not(:defined) > [slot] { display: none }</style>\n' +
      '<script src="fishing-time.js" defer></script>\n<fishing-time>Fishing Time needs JavaScript.</fishing-time>',
  );
  assert.match(await snippet(page, 'iframe'), /^<iframe src="embed.html" title="Fishing Time"/);
  assert.equal(await snippet(page, 'shortcode'), '[fishing-time][/fishing-time]');
});

test('its HTML plays in an empty page, and text stays text', async () => {
  const builder = await shopBuilder();
  const page = await world.visit(await snippet(builder, 'html'), { head: '<meta charset="utf-8">' });
  for (const slot of ['intro', 'win', 'lose']) assert.equal(await textOf(page, `[slot="${slot}"]`), HOSTILE);
  assert.deepEqual(await page.$$eval('img', (all) => all.map((img) => [img.alt, img.naturalWidth])), [[HOSTILE, 40]]);
  assert.equal(await page.$eval('a', (link) => link.getAttribute('href')), '/offer?a=1&b="2"');
  await assertShopPlays(page, page);
  assert.equal(await builder.evaluate(() => window.hacked), undefined);
});

test('its iframe plays in an empty page, and fits a phone', async () => {
  const builder = await shopBuilder();
  const page = await world.visit(await snippet(builder, 'iframe'), { head: '' });
  assert.match(await textOf(builder, '#notes'), /has no slots/);
  assert.equal(await read(page, 'allow', 'iframe'), 'fullscreen; gamepad; web-share; clipboard-write');
  await settle(page.frames()[1]);
  await assertShopPlays(page, page.frames()[1]);
  await page.setViewport({ width: 360, height: 700 });
  assert.deepEqual(await page.$eval('iframe', (frame) => [frame.offsetWidth, frame.offsetHeight]), [344, 480]);
});

test('its shortcode has entities for whatever would end it', async () => {
  const page = await openBuilder();
  await fill(page, { duration: '1 min', sky: '#abcdef', intro: '"[<&>]\\', win: 'Yes', 'win-link': '/a' });
  await page.click('[name="deep-sea"]');
  await addCatch(page, { name: 'Gone' });
  await addCatch(page, { name: 'Golden mug', src: '/mug.svg', points: '200', seconds: '5s' });
  await page.click('.catch:last-child [value="upper"]');
  await page.click('[aria-label="Remove catch 1"]');
  assert.equal(
    await snippet(page, 'shortcode'),
    '[fishing-time duration="60" sky="#abcdef" deep-sea="true" intro="&quot;&#91;&lt;&amp;&gt;&#93;&#92;" win="Yes" win-link="/a"]' +
      '[fishing-species name="Golden mug" src="/mug.svg" points="200" lanes="middle deep" seconds="5"][/fishing-time]',
  );
});

test('its shortcode has the styles and addresses of the table that the PHP is tested with', async () => {
  const page = await openBuilder();
  await snippet(page, 'shortcode');
  await fill(page, { win: 'Won' });
  const found = await page.evaluate(
    (cases) =>
      cases.map(({ name, typed }) => {
        const input = document.querySelector(`#settings [name="${name}"]`);
        input.value = typed;
        input.dispatchEvent(new Event('input', { bubbles: true }));
        const written = document.querySelector('#snippet').textContent.match(` ${name}="(.*?)"`)?.[1];
        const kept = written && new DOMParser().parseFromString(written, 'text/html').body.textContent;
        // Or the preview would fetch the last picture.
        input.value = '';
        input.dispatchEvent(new Event('input', { bubbles: true }));
        return { name, typed, kept: kept ?? null };
      }),
    CASES,
  );
  assert.deepEqual(found, CASES);
});

test('its HTML shows no slotted text until the script arrives', async () => {
  const builder = await openBuilder();
  await fill(builder, { intro: 'Hello', win: 'Your code', lose: 'Bad luck' });
  const html = (await snippet(builder, 'html')).replace(/<script.*/, '');
  const page = await world.visit(html, { head: '' });
  assert.equal(await read(page, 'innerText', 'body'), 'Fishing Time needs JavaScript.');
});

test('offers every setting in the table, also those that it does not lay out', async () => {
  const page = await openBuilder();
  await page.click('summary');
  await fill(page, { share: 'No', messages: '{“play”: “Go”,}' });
  assert.match(await snippet(page, 'html'), /messages="{&quot;play&quot;:&quot;Go&quot;}" share="false"/);
});

test('the add-on reaches the pasted game', async () => {
  const builder = await openBuilder();
  await builder.click('[name="deep-sea"]');
  for (const format of ['html', 'iframe']) {
    const frame = (await world.visit(await snippet(builder, format), { head: '' })).frames().at(-1);
    await (await frame.waitForSelector('fishing-time >>> [data-command=guide]')).click();
    await settle(frame);
    assert.equal((await frame.$$('fishing-time >>> [part=species]')).length, 16 + 6);
  }
});

test("shows the game's message beside a refused value, and leaves the value out", async () => {
  const page = await openBuilder();
  const faultOf = (name) => textOf(page, `[name="${name}"][aria-invalid="true"] ~ .fault`);
  const plain = await snippet(page, 'html');
  await fill(page, { duration: '2', sky: 'red; top: 0', water: 'rgb(0 0 0', font: '"Open' });
  await fill(page, { logo: 'javascript:1', 'win-link': ' Java\u0009Script:1' });
  await addCatch(page, { points: 'many' });
  const game = await world.visit('<fishing-time duration="2"></fishing-time>');
  assert.deepEqual(game.problems, [`<fishing-time>: ${await faultOf('duration')} Using the default.`]);
  assert.match(await faultOf('points'), /^points="many" should be a whole number/);
  for (const name of ['sky', 'water', 'font', 'logo', 'win-link']) assert.match(await faultOf(name), /should be/);
  await fill(page, { points: '5', emoji: '' }, '.catch');
  assert.equal(await faultOf('src'), 'src or emoji is missing.');
  assert.equal(await snippet(page, 'html'), plain);
});

test('the preview follows the form', async () => {
  const page = await shopBuilder();
  await page.waitForSelector('#preview [name="Mug"][src]');
  assert.deepEqual([await read(page, 'theme'), await read(page, 'storage')], ['night', 'off']);
  await fill(page, { duration: '' });
  await page.waitForSelector('#preview:not([duration])');
  assert.equal((await page.$$('#preview img')).length, 1);
  assert.deepEqual(page.problems, []);
});

test('the preview plays on a phone, below the form', async () => {
  const page = await world.open(`${world.site.origin}/site/builder.html`, { viewport: { width: 360, height: 700 } });
  await fill(page, { duration: '5' });
  await page.waitForSelector('#preview[duration]');
  await page.click('[href="#preview"]');
  assert.equal((await playRound(page)).winScore, 500);
  assert.ok(await isPainted(page));
});
