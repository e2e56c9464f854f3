import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { transformSync } from 'esbuild';
import { jsmin } from 'jsmin';
import { playRound, read, settle } from './support/browser.js';
import { boxOf, documentWith, GAME, isPainted, RULES, SCRIPT, usePages } from './support/pages.js';
import { ROOT } from './support/site.js';

const world = usePages();
const { visit } = world;
const source = readFileSync(`${ROOT}dist/fishing-time.js`, 'utf8');
const served = (code, charset = 'utf-8') =>
  `<script src="${world.site.add(code, { 'content-type': `text/javascript; charset=${charset}` })}"></script>`;

async function assertPlays(page, frame = page, game = 'fishing-time') {
  const { width } = await boxOf(frame, `${game} >>> [data-primary]`);
  assert.ok(width > 100 && (await isPainted(frame, game)), 'is styled and painted');
  assert.ok(Object.keys((await playRound(page, frame, game)).catches).length > 0);
  assert.deepEqual(page.problems, []);
}

test('it requests nothing but itself', async () => {
  world.site.requests.length = 0;
  await assertPlays(await visit(GAME));
  assert.deepEqual(
    world.site.requests.filter((path) => !/^\/(page-|favicon)/.test(path)),
    ['/fishing-time.js'],
  );
});

test('the script may come once per game, and as a module too', async () => {
  const page = await visit(
    `${SCRIPT}<p>${GAME}</p><script type="module" src="/fishing-time.js?again"></script><div>${GAME}</div>`,
  );
  await assertPlays(page, page, 'p fishing-time');
  await page.$eval('div fishing-time', (game) => game.scrollIntoView());
  await settle(page);
  await assertPlays(page, page, 'div fishing-time');
});

const REWRITES = {
  'made async': () => '<script async src="/fishing-time.js?ver=6.1"></script>',
  'made a module': () => '<script type="module" src="/fishing-time.js"></script>',
  'put inline': () => `<script>${source}</script>`,
  'joined to other scripts': () => served(`var before = 1\n${source}\n;(function () {})()`),
  'wrapped in try': () => served(`try{${source}}catch(e){console.error(e)}`),
  'minified by JSMin': () => served(jsmin(source)),
  'compiled for older browsers': () =>
    served(`(()=>{${transformSync(source, { target: 'es2018', minify: true }).code}})()`),
  'served as Latin-1': () => served(source, 'iso-8859-1'),
  'run beside an AMD loader': () =>
    `<script>define = () => { throw 1 }; define.amd = {}; module = exports = {}</script>${SCRIPT}`,
};
for (const [how, head] of Object.entries(REWRITES)) {
  test(`it plays when ${how}`, async () => assertPlays(await visit(GAME, { head: head() })));
}

test("it adds no globals beyond Lit's own", async () => {
  const globalsOf = async (head) => (await visit(GAME, { head })).evaluate(() => Object.getOwnPropertyNames(window));
  const bare = await globalsOf('');
  const added = (await globalsOf(SCRIPT)).filter((name) => !bare.includes(name));
  assert.deepEqual(
    added.filter((name) => !/^(lit|reactiveElement)/.test(name)),
    [],
  );
});

test('the markup may come long after the script', async () => {
  const page = await visit('');
  await page.evaluate((html) => (document.body.innerHTML = html), GAME);
  await settle(page);
  await assertPlays(page);
});

test('the script may come long after the markup, and after properties were set', async () => {
  const page = await visit(`<fishing-time ${RULES}>Needs JavaScript.</fishing-time>`, { head: '' });
  await page.$eval('fishing-time', (game) =>
    Object.assign(game, { duration: '15', winScore: null, theme: '', muted: 'true' }),
  );
  await page.addScriptTag({ url: '/fishing-time.js' });
  await settle(page);
  const values = await page.$eval('fishing-time', (game) => [
    game.timeLeft,
    game.winScore,
    game.theme,
    game.muted,
    game.innerText,
  ]);
  assert.deepEqual(values, [15, 500, 'day', true, '']);
  await assertPlays(page);
});

test('it never writes attributes or children on itself, or anything else on the page', async () => {
  const page = await visit(GAME);
  const before = await page.content();
  await page.$eval('fishing-time', (game) => Object.assign(game, { muted: true, theme: 'night', winScore: 5 }));
  await assertPlays(page);
  assert.equal(await page.content(), before);
  assert.ok(before.includes(GAME));
});

test('it plays under the strictest CSP, with Trusted Types, included twice', async () => {
  const policy = "default-src 'none'; script-src 'self'; require-trusted-types-for 'script'; trusted-types lit-html";
  const page = await visit(GAME, {
    head: SCRIPT + SCRIPT,
    headers: { 'content-security-policy': policy },
    before: () => addEventListener('securitypolicyviolation', (event) => console.error(event.violatedDirective)),
  });
  await assertPlays(page);
});

test('it plays in a sandboxed iframe, served without CORS headers', async () => {
  const inner = world.site.add(documentWith(GAME));
  const page = await visit(`<iframe sandbox="allow-scripts" src="${inner}" width="800" height="500"></iframe>`, {
    head: '',
  });
  const frame = await page.waitForFrame(inner);
  await frame.waitForSelector('fishing-time >>> [data-primary]');
  await frame.waitForFunction(
    () => document.querySelector('fishing-time').shadowRoot.querySelector('canvas').width > 300,
    { polling: 50 },
  );
  await assertPlays(page, frame);
  assert.ok((await read(frame, 'best')) > 0);
});

test('it plays in quirks mode, at its usual size', async () => {
  const page = await world.open(world.site.add(`${SCRIPT}<div style="width:640px">${GAME}</div>`));
  assert.equal((await boxOf(page, 'fishing-time >>> canvas')).height, 360);
  await assertPlays(page);
});

test("it plays inside another component's shadow root, and the document hears it", async () => {
  const page = await visit(`<div id="card"><template shadowrootmode="open">${GAME}</template></div>`);
  await assertPlays(page, page, '#card >>> fishing-time');
});
