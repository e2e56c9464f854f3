import assert from 'node:assert/strict';
import { test } from 'node:test';
import { advance, clickPrimary, playRound, read, settle, sleep } from './support/browser.js';
import { call, FILLER, GAME, isPainted, RULES, usePages } from './support/pages.js';

const world = usePages();
const { visit } = world;
const framesWaiting = (page) => page.evaluate(() => window.framesWaiting());

function spyOnAudio() {
  window.contexts = [];
  window.AudioContext = class extends AudioContext {
    constructor() {
      super();
      window.contexts.push(this);
    }
  };
}
const sounding = (page) => page.evaluate(() => window.contexts.filter(({ state }) => state === 'running').length);

test('several games each have their own input, score and clock', async () => {
  const game = (id) => `<fishing-time id="${id}" ${RULES} style="width:400px;float:left"></fishing-time>`;
  const page = await visit(game('one') + game('two'));
  await clickPrimary(page, '#one');
  await advance(page, 60);
  const { score } = await playRound(page, page, '#two');
  const stateOf = (id) => page.$eval(id, ({ state, score, timeLeft }) => [state, score, timeLeft]);
  assert.deepEqual(
    [await stateOf('#one'), await stateOf('#two')],
    [
      ['paused', 0, 11],
      ['over', score, 0],
    ],
  );
  assert.notEqual(score, 0);
});

test('a move keeps the round and one loop, and a clone is a fresh game', async () => {
  const page = await visit(`${GAME}<div></div>`);
  await clickPrimary(page);
  await advance(page, 60);
  for (const wait of [0, 200]) {
    const game = await page.$('fishing-time');
    if (wait) await game.evaluate((element) => element.remove());
    await sleep(wait);
    await game.evaluate((element) => document.querySelector('div').append(element));
    await clickPrimary(page);
    assert.deepEqual([await read(page, 'timeLeft'), await framesWaiting(page), await isPainted(page)], [11, 1, true]);
  }
  await page.$eval('fishing-time', (game) => game.replaceWith(game.cloneNode(true)));
  await settle(page);
  assert.deepEqual(
    [await read(page, 'state'), await read(page, 'timeLeft'), await framesWaiting(page)],
    ['ready', 12, 0],
  );
});

test("a move into a page builder's iframe keeps its look and plays", async () => {
  // Whatever a blind cast hooks here scores.
  const fishOnly = `<fishing-time ${RULES} roster="clown-fish butterfly-fish puffer-fish" win-score="5"></fishing-time>`;
  const page = await visit(
    `<div style="width:640px">${fishOnly}</div><iframe width="800" height="500" srcdoc="<div style='width:640px'>"></iframe>`,
  );
  const game = await page.$('fishing-time');
  const look = () =>
    game.evaluate(({ shadowRoot }) => [
      shadowRoot.querySelector('[data-primary]').offsetWidth,
      shadowRoot.querySelector('canvas').toDataURL(),
    ]);
  const before = await look();
  await game.evaluate((element) => frames[0].document.querySelector('div').append(element));
  await settle(page);
  assert.ok(`${await look()}` === `${before}`);
  await game.evaluate((element) => element.start());
  for (let i = 0; i < 73; i++) await page.keyboard.press('Space').then(() => advance(page, 10));
  assert.deepEqual(await game.evaluate(({ state, best }) => [state, best > 0]), ['over', true]);
  assert.deepEqual(page.problems, []);
});

const ABSENCES = {
  'the tab is hidden': async (page) => {
    const other = await page.browserContext().newPage();
    await other.bringToFront();
    await page.waitForFunction(() => document.hidden, { polling: 50 });
    await other.close();
    await page.bringToFront();
  },
  'it is scrolled out of view': async (page) => {
    await page.evaluate(() => scrollTo(0, 2000));
    await settle(page);
    await page.evaluate(() => scrollTo(0, 0));
  },
  'its tab panel is closed': async (page) => {
    await page.$eval('fishing-time', async (game) => {
      game.hidden = true;
      await window.settle();
      game.hidden = false;
    });
  },
  'the focus goes': (page) => page.click('h1'),
  'the page goes into the back-forward cache': async (page) => {
    await page.goto(world.site.add('<!doctype html>Elsewhere'));
    await page.goBack();
  },
};
for (const [when, leave] of Object.entries(ABSENCES)) {
  test(`it pauses, goes silent and loses nothing when ${when}`, async () => {
    const page = await visit(`<h1>Title</h1>${GAME}${FILLER}`, { before: spyOnAudio });
    await clickPrimary(page);
    await advance(page, 60);
    await page.waitForFunction(() => window.contexts[0].state === 'running', { polling: 20 });
    await leave(page);
    await page.evaluate(() => window.settle());
    await advance(page, 600);
    const status = await page.evaluate(() => {
      const { state, timeLeft } = document.querySelector('fishing-time');
      return [state, timeLeft, window.framesWaiting()];
    });
    assert.deepEqual([...status, await sounding(page)], ['paused', 11, 0, 0]);
  });
}

test('a round started out of view waits for the player', async () => {
  const page = await visit(FILLER + GAME);
  await call(page, 'start');
  await settle(page);
  assert.deepEqual([await read(page, 'state'), await page.evaluate(() => scrollY)], ['paused', 0]);
});

test('mounting and removing it 100 times leaves nothing behind', async () => {
  const page = await visit('<button>gesture</button>', { before: spyOnAudio });
  const client = await page.createCDPSession();
  const churn = (times) =>
    page.evaluate(async (count) => {
      const games = [];
      for (let i = 0; i < count; i++) {
        const game = Object.assign(document.createElement('fishing-time'), { duration: 5 });
        game.style.width = '200px';
        games.push(new WeakRef(document.body.appendChild(game)));
        if (i % 4) game.start();
        await window.settle();
        window.advance(i % 4 === 3 ? 310 : 5);
        if (i % 4 === 2) game.pause();
        await game.updateComplete;
        game.remove();
      }
      window.games = games;
    }, times);
  const listeners = async () => {
    // Chrome itself holds the element that last had the focus.
    await page.click('button');
    for (let i = 0; i < 3; i++) await client.send('HeapProfiler.collectGarbage').then(() => sleep(100));
    return (await client.send('Memory.getDOMCounters')).jsEventListeners;
  };
  await churn(4);
  const before = await listeners();
  await churn(100);
  assert.ok((await listeners()) <= before);
  // A timer, an observer or a listener would keep its game alive, and the game its bitmaps.
  assert.equal(await page.evaluate(() => window.games.filter((game) => game.deref()).length), 0);
  assert.ok(
    await page.evaluate(() => window.contexts.length > 0 && window.contexts.every(({ state }) => state === 'closed')),
  );
  assert.equal(await framesWaiting(page), 0);
});

test('a listener that throws or changes the detail disturbs nothing', async () => {
  const clean = await playRound(await visit(GAME));
  const page = await visit(GAME);
  await page.evaluate(() => {
    for (const type of ['catch', 'score', 'statechange']) {
      document.addEventListener(type, ({ detail }) => {
        detail.score = detail.points = 1e6;
        throw new Error('from the host');
      });
    }
  });
  assert.deepEqual(await playRound(page), clean);
  assert.ok(page.problems.length > 2 && page.problems.every((problem) => problem.includes('from the host')));
});

test('audio waits for a gesture, and comes back on the next one after an interruption', async () => {
  const page = await visit(
    `${GAME}<script>addEventListener('load', () => document.querySelector('fishing-time').start())</script>`,
    { before: spyOnAudio },
  );
  assert.deepEqual([await read(page, 'state'), await page.evaluate(() => window.contexts.length)], ['playing', 0]);
  for (let i = 0; i < 2; i++) {
    await page.keyboard.press('Space');
    await page.waitForFunction(() => window.contexts[0].state === 'running', { polling: 20 });
    await page.evaluate(() => window.contexts[0].suspend());
    await advance(page, 30);
  }
  assert.equal(await read(page, 'timeLeft'), 11);
  await page.$eval('fishing-time', (game) => (game.muted = true));
  await page.keyboard.press('Space');
  assert.deepEqual(await page.evaluate(() => window.contexts.map(({ state }) => state === 'running')), [false]);
});
