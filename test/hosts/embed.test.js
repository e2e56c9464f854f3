import assert from 'node:assert/strict';
import { after, before, describe, test } from 'node:test';
import { playRound, read, settle } from './support/browser.js';
import { isPainted, usePages } from './support/pages.js';
import { startSite } from './support/site.js';

const world = usePages();
let home;
before(async () => (home = await startSite()));
after(() => home.close());

const LISTENER = `<script>posted = []; addEventListener('message', ({ data }) => posted.push(data))</script>`;
const command = (name) => ({ target: 'fishing-time', command: name });

/** Posts from a frame to the game's, and waits until the game's has had the message. */
async function post(from, to, message) {
  await to.evaluate(() => void (window.arrived = new Promise((resolve) => (window.onmessage = () => resolve()))));
  await from.evaluate((data) => top.frames[0].postMessage(data, '*'), message);
  await to.evaluate(() => window.arrived);
  await settle(to);
}

test('share-url tells a site from a file as a prize link does', async () => {
  for (const [typed, shared] of [
    ['shop.example:8080/x', 'https://shop.example:8080/x'],
    ['shop.xn--p1ai/x', 'https://shop.xn--p1ai/x'],
    ['offer.pdf', `${home.origin}/offer.pdf`],
  ]) {
    const page = await world.open(`${home.origin}/embed.html?duration=5&share-url=${typed}`);
    await page.evaluate(() => (navigator.share = async ({ text }) => (window.shared = text)));
    await playRound(page);
    await page.$eval('fishing-time >>> button::-p-text(Share)', (button) => button.click());
    assert.equal(await page.evaluate(() => window.shared.split('\n').at(-1)), shared);
  }
});

for (const sandbox of ['', 'sandbox="allow-scripts"']) {
  /** The game on one origin, in a page on another. */
  async function embed(query, more = '') {
    const src = `${home.origin}/embed.html?${query}`.replaceAll('&', '&amp;').replaceAll('"', '&quot;');
    const page = await world.visit(`<iframe ${sandbox} width="900" height="560" src="${src}"></iframe>${more}`, {
      head: LISTENER,
    });
    const frame = await (await page.$('iframe')).contentFrame();
    await frame.waitForSelector('fishing-time');
    await settle(frame);
    return { page, frame };
  }

  describe(sandbox ? 'in a sandboxed iframe' : 'in an iframe', () => {
    test('fills the frame and requests nothing else', async () => {
      home.requests.length = 0;
      const { page, frame } = await embed('');
      assert.deepEqual(await frame.$eval('fishing-time', (game) => [game.offsetWidth, game.offsetHeight]), [900, 560]);
      assert.ok(await isPainted(frame));
      assert.deepEqual([home.requests, page.problems], [['/embed.html'], []]);
    });

    test('reads parameters as people type them', async () => {
      const { page, frame } = await embed(
        'Duration=1:30&amp;win_score=“1,000”&THEME=+Night&muted&end-on-win=false&lang=pt-BR&roster=Tuna,clown fish' +
          '&sky=abcdef&water=%23123&boat=teal&radius=4&font=Exo 2&species=[{"name":"Doughnut","emoji":"🍩","points":20}]',
      );
      const values = await frame.$eval('fishing-time', (game) => [
        ...['duration', 'winScore', 'theme', 'muted', 'endOnWin', 'lang', 'roster'].map((name) => game[name]),
        ...['sky', 'water', 'boat', 'radius', 'font'].map((name) =>
          game.style.getPropertyValue(`--fishing-time-${name}`),
        ),
        game.species[0].emoji,
      ]);
      const settings = [90, 1000, 'night', true, false, 'pt-BR', 'clown-fish tuna'];
      assert.deepEqual(values, [...settings, '#abcdef', '#123', 'teal', '4px', '"Exo 2"', '🍩']);
      assert.deepEqual(page.problems, []);
    });

    test('posts every event to its parent, in order', async () => {
      const species = JSON.stringify([{ name: 'Eel', emoji: '🐍', points: 9, strength: 999, escapeRate: 99 }]);
      const { page, frame } = await embed(`seed=a&duration=30&profile=desktop&species=${species}`);
      await frame.evaluate(() =>
        addEventListener('gamestart', ({ type, detail }) => window.heard.push({ type, ...detail })),
      );
      await playRound(page, frame);
      const heard = await frame.evaluate(() => window.heard);
      await page.waitForFunction((count) => window.posted.length >= count, { polling: 20 }, heard.length);
      assert.deepEqual(
        await page.evaluate(() => window.posted),
        heard.map(({ type, ...detail }) => ({ source: 'fishing-time', type, detail })),
      );
      const types = new Set(heard.map(({ type }) => type));
      assert.deepEqual(types, new Set(['catch', 'escape', 'score', 'gamestart', 'gameover', 'statechange']));
      assert.deepEqual(page.problems, []);
    });

    test('has the voyage when it is asked for, or with a place unless it is off', async () => {
      for (const [query, packs] of [
        ['voyage', 1],
        ['place=Ice', 1],
        ['voyage=no&place=reef', 0],
        ['voyage=off&place=ice', 0],
      ]) {
        const { page, frame } = await embed(query);
        assert.equal((await frame.$$('fishing-time >>> button::-p-text(Voyage)')).length, packs, query);
        assert.equal(await read(frame, 'place'), /ice/i.test(query) ? 'ice' : 'reef');
        assert.deepEqual(page.problems, []);
      }
    });

    test("posts a voyage's end", async () => {
      const { page, frame } = await embed('voyage');
      await frame.$eval('fishing-time', (game) =>
        game.dispatchEvent(new CustomEvent('voyageover', { detail: { tides: 3 } })),
      );
      await page.waitForFunction(() => window.posted.length, { polling: 20 });
      assert.deepEqual(await page.evaluate(() => window.posted), [
        { source: 'fishing-time', type: 'voyageover', detail: { tides: 3 } },
      ]);
    });

    test('takes texts as text and no link, and keeps rewards out of the shared address', async () => {
      const { frame } = await embed('title=Beans&intro=<b>Hi</b>&win=CODE&win-link=/a&logo=javascript:1');
      assert.deepEqual(await frame.$eval('fishing-time', (game) => [game.innerHTML, game.messages.title]), [
        '<span slot="intro">&lt;b&gt;Hi&lt;/b&gt;</span><span slot="win">CODE</span>',
        'Beans',
      ]);
      assert.match(await read(frame, 'shareUrl'), /^(?!.*CODE).*title=Beans/);
    });

    test('obeys its parent', async () => {
      const { page, frame } = await embed('');
      for (const [name, state] of [
        ['start', 'playing'],
        ['pause', 'paused'],
        ['resume', 'playing'],
        ['reset', 'ready'],
      ]) {
        await post(page, frame, command(name));
        assert.equal(await read(frame, 'state'), state);
      }
    });

    test('ignores other senders and other messages', async () => {
      const { page, frame } = await embed('', `<iframe id="other" src="${world.site.add('Another frame')}"></iframe>`);
      for (const sender of [await (await page.$('#other')).contentFrame(), frame]) {
        await post(sender, frame, command('start'));
      }
      const others = [null, 'start', { command: 'start' }, command(['start']), command('remove'), command('__proto__')];
      for (const message of others) await post(page, frame, message);
      assert.equal(await read(frame, 'state'), 'ready');
      assert.deepEqual([await page.evaluate(() => window.posted), page.problems], [[], []]);
    });

    test('is not harmed by hostile parameters', async () => {
      const markup = '<img src=/leak onerror=hacked=1>';
      const query = new URLSearchParams({
        onclick: 'hacked=1',
        style: 'display:none',
        hidden: '',
        innerHTML: markup,
        constructor: 'x',
        ['__proto__']: 'x',
        lang: markup,
        seed: markup,
        theme: markup,
        'win-score': '1e999',
        sky: 'url(/leak)',
        water: 'red;background:url(/leak)',
        panel: 'var(--x, url(/leak))',
        accent: 'v\\61r(--x, url(/leak))',
        messages: JSON.stringify({ play: markup }),
        species: JSON.stringify([null, { name: markup, emoji: '🍩', points: 5 }, { name: 'A', points: 1, art: 7 }]),
      });
      home.requests.length = 0;
      const { page, frame } = await embed(`duration=5&${query}&%=%E0%A4%A`);
      const names = await frame.$eval('fishing-time', (game) => game.getAttributeNames());
      for (const name of ['onclick', 'style', 'hidden', 'innerhtml']) assert.ok(!names.includes(name), name);
      const { seed, winScore } = await playRound(page, frame);
      assert.deepEqual([seed, winScore], [markup, 500]);
      assert.equal(await frame.evaluate(() => window.hacked), undefined);
      assert.deepEqual(home.requests, ['/embed.html']);
      for (const problem of page.problems) assert.match(problem, /^<fishing-time>: /);
    });
  });
}
