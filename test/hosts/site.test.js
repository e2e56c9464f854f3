import assert from 'node:assert/strict';
import { once } from 'node:events';
import { appendFileSync, cpSync, mkdtempSync, readFileSync, rmSync, symlinkSync } from 'node:fs';
import { createServer } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { test } from 'node:test';
import sirv from 'sirv';
import { playRound, read, settle } from './support/browser.js';
import { call, isPainted, usePages } from './support/pages.js';
import { run } from './support/programs.js';
import { setSail } from './demo-moves.js';
import { ROOT } from './support/site.js';

const world = usePages();
const PAGES = ['', 'field-guide.html'];
const FOLDER = '/some/sub%20folder/';
const demo = (path = '', options) => world.open(`${world.site.origin}/site/${path}`, options);
const slotted = (page, slot) => page.$$eval(`[slot="${slot}"]`, (all) => all.map((each) => each.textContent).join());

/** Hosts a copy of the site in a sub-folder, and lets browsers cache its files for an hour, as static hosts do. */
async function host(context) {
  const root = mkdtempSync(join(tmpdir(), 'fishing-time-'));
  const publish = (site) => cpSync(site, join(root, 'www', decodeURI(FOLDER)), { recursive: true });
  publish(`${ROOT}dist/site`);
  const files = sirv(join(root, 'www'), { dev: true });
  const requests = [];
  const server = createServer((request, response) => {
    requests.push(request.url);
    response.setHeader('Cache-Control', 'max-age=3600');
    files(request, response);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const stop = () => (server.close(), server.closeAllConnections());
  context.after(() => (stop(), rmSync(root, { recursive: true })));
  return { root, publish, requests, stop, url: `http://127.0.0.1:${server.address().port}${FOLDER}` };
}

const installed = (page) => page.waitForFunction(() => navigator.serviceWorker.controller, { polling: 50 });

async function playShortRound(page) {
  await page.$eval('fishing-time', (game) => Object.assign(game, { duration: 12, profile: 'desktop' }) && null);
  return playRound(page);
}

test('every page and link works from a sub-folder', async (context) => {
  const { url, requests } = await host(context);
  for (const path of PAGES) {
    const page = await world.open(url + path);
    for (const href of await page.$$eval('[href]', (all) => all.map((each) => each.href))) {
      assert.ok(href.startsWith(url), href);

      assert.equal((await fetch(href, { method: 'HEAD' })).status, 200, href);
    }
    assert.deepEqual(page.problems, []);
  }
  for (const path of requests) assert.ok(path.startsWith(FOLDER), path);
});

test('can be installed as an app', async (context) => {
  const { url } = await host(context);
  // Not in a context of its own, which Chromium counts as incognito.
  const page = await world.browser.newPage();
  context.after(() => page.close());
  await page.goto(url);
  await installed(page);
  const session = await page.createCDPSession();
  assert.deepEqual((await session.send('Page.getInstallabilityErrors')).installabilityErrors, []);
  const { errors, manifest } = await session.send('Page.getAppManifest');
  assert.deepEqual([errors, manifest.startUrl, manifest.scope], [[], url, url]);
});

test('plays offline after one visit', async (context) => {
  const { url, stop } = await host(context);
  const page = await world.open(url);
  await installed(page);
  stop();
  await (await page.createCDPSession()).send('Network.clearBrowserCache');
  const builder = await page.evaluate(async () => (await fetch('builder.html')).text());
  assert.ok(builder === readFileSync(`${ROOT}dist/builder.html`, 'utf8'));
  await page.goto(`${url}?seed=a`);
  await settle(page);
  assert.ok(await isPainted(page));
  assert.equal((await playShortRound(page)).seed, 'a');
  await call(page, 'reset');
  await setSail(page);
  assert.deepEqual([await read(page, 'state'), await read(page, 'timeLeft')], ['playing', 45]);
  assert.deepEqual(page.problems, []);
});

test('shows a new build on the next load, and keeps that one for offline', async (context) => {
  const { url, root, publish, stop } = await host(context);
  const page = await world.open(url);
  await installed(page);
  const [oldCache] = await page.evaluate(() => caches.keys());

  for (const folder of ['demo', 'dist']) cpSync(ROOT + folder, join(root, folder), { recursive: true });
  appendFileSync(join(root, 'dist/fishing-time.js'), ';window.build = 2;');
  for (const name of ['node_modules', 'package.json', 'custom-elements.json'])
    symlinkSync(ROOT + name, join(root, name));
  await run([process.execPath, 'demo/build.js'], { cwd: root });
  publish(join(root, 'dist/site'));

  await page.goto(`${url}?again`);
  assert.equal(await page.evaluate(() => window.build), 2);
  await page.waitForFunction(async (name) => !(await caches.has(name)), { polling: 50 }, oldCache);
  stop();
  await page.goto(url);
  assert.equal(await page.evaluate(() => window.build), 2);
});

test('offers a theme and the sea of the day', async () => {
  const page = await demo();
  await page.click('[value="night"]');
  await page.click('[value="daily"]');
  assert.deepEqual([await read(page, 'theme'), await read(page, 'seed')], ['night', 'daily']);
  assert.match((await playShortRound(page)).seed, /\d{4}-\d\d-\d\d/);
  await page.click('[value="new"]');
  assert.deepEqual([await read(page, 'state'), await read(page, 'seed')], ['ready', '']);
});

test('a shared link opens the same sea with the score to beat', async () => {
  const seed = '<b>a&b</b> {score}';
  const first = await demo(`?utm=1&seed=${encodeURIComponent(seed)}&beat=-1,000#top`, {
    before: () => (navigator.share = async (data) => void (window.shared = data)),
  });
  const { score, result } = await playShortRound(first);
  assert.equal(await slotted(first, result), 'You beat the challenge of -1,000!');
  const link = `${world.site.origin}/site/?seed=${encodeURIComponent(seed)}&beat=${score}`;
  assert.equal(await read(first, 'href', '#link'), link);
  await first.waitForFunction(
    () => (
      window.advance(12),
      document.querySelector('#game').shadowRoot.querySelector('[part~="share"]').click(),
      window.shared
    ),
    { polling: 100 },
  );
  assert.ok(
    Object.values(await first.evaluate(() => window.shared))
      .join(' ')
      .includes(link),
  );

  const second = await world.open(link);
  assert.equal(await slotted(second, 'intro'), `Score to beat: ${score}`);
  assert.equal((await playShortRound(second)).seed, seed);
  assert.equal(await slotted(second, result), `A tie with the challenge of ${score}.`);
});

test('says when a challenge stands, and drops it for another sea', async () => {
  const page = await demo('?seed=a&beat=9000');
  await playShortRound(page);
  assert.equal(await slotted(page, 'lose'), 'The challenge of 9,000 still stands.');
  await page.click('[value="daily"]');
  assert.equal(await slotted(page, 'intro'), '');
});

test('ignores junk in a challenge', async () => {
  const cases = {
    'seed=a&beat=<b>1': 'a',
    'seed=a&beat=1e99': 'a',
    'seed=a&beat=': 'a',
    'beat=5': '',
    'voyage=5': '',
    'seed=a&voyage=lots&place=moon': 'a',
    'seed=+&beat=5': '',
  };
  const page = await demo();
  for (const [query, seed] of Object.entries({ ...cases, [`seed=${'x'.repeat(129)}&beat=5`]: '' })) {
    await page.goto(`${world.site.origin}/site/?${query}`);
    assert.deepEqual([await read(page, 'seed'), await slotted(page, 'intro')], [seed, ''], query);
  }
  assert.deepEqual(page.problems, []);
});

for (const width of [1280, 360]) {
  test(`every page fits ${width} px, and axe finds nothing`, async () => {
    for (const path of PAGES) {
      const page = await demo(`${path}?seed=a&beat=5`, { viewport: { width, height: 760 } });
      await page.evaluate(readFileSync(`${ROOT}node_modules/axe-core/axe.min.js`, 'utf8'));
      const { violations } = await page.evaluate(() => window.axe.run());
      assert.deepEqual(
        violations.map(({ id, nodes }) => `${path} ${id}: ${nodes[0].html}`),
        [],
      );
      assert.equal(await read(page, 'scrollWidth', 'html'), width);
    }
  });
}
