import assert from 'node:assert/strict';
import { test } from 'node:test';
import { Round } from '../../dist/lib/engine/index.js';
import { only } from '../support/rounds.js';
import { advance, clickPrimary, read, settle, sleep } from './support/browser.js';
import { call, centreOf, FILLER, GAME, heading, PHONE, usePages } from './support/pages.js';

const { visit } = usePages();
const PAD = 'fishing-time >>> [aria-label="Steer left"]';

function spyOnKeys() {
  window.keys = [];
  for (const type of ['keydown', 'keypress', 'keyup']) {
    addEventListener(type, (event) =>
      window.keys.push(`${type} ${event.code}${event.defaultPrevented ? ' prevented' : ''}`),
    );
  }
}
const keysHeard = (page) => page.evaluate(() => window.keys.splice(0));

/** A round on a phone, so that the pad's lights show what the boat does. */
async function playingWithPad(body = GAME, options) {
  const page = await visit(body, { viewport: PHONE, ...options });
  await page.tap('fishing-time >>> [data-primary]');
  await settle(page);
  return page;
}

test('a text box keeps its spaces and arrows, beside the game or slotted into it', async () => {
  const page = await visit('<input id="beside"><fishing-time><input id="slotted" slot="intro"></fishing-time>');
  for (const box of ['#slotted', '#beside']) {
    await page.click(box);
    await page.keyboard.type('a pd');
    await page.keyboard.press('ArrowLeft');
    await page.keyboard.type(' ');
    assert.equal(await read(page, 'value', box), 'a p d');
    assert.equal(await read(page, 'state'), box === '#beside' ? 'paused' : 'ready');
    await call(page, 'start');
  }
});

test('the keys that it uses, and their repeats, neither scroll nor reach the page; all others do', async () => {
  const page = await visit(`${GAME}<div style="width:3000px">${FILLER}</div>`, { before: spyOnKeys });
  await clickPrimary(page);
  for (const key of ['Space', 'ArrowRight', 'ArrowLeft', 'KeyA', 'KeyD', 'KeyP', 'KeyP']) {
    for (const move of ['down', 'down', 'up']) await page.keyboard[move](key);
    await settle(page);
  }
  await sleep(200);
  assert.deepEqual([await keysHeard(page), await page.evaluate(() => scrollX + scrollY)], [[], 0]);

  await page.keyboard.press('KeyJ');
  assert.deepEqual(await keysHeard(page), ['keydown KeyJ', 'keypress KeyJ', 'keyup KeyJ']);
  for (const modifier of ['Control', 'Alt', 'Meta']) {
    await page.keyboard.down(modifier);
    await page.keyboard.press('KeyD');
    await page.keyboard.up(modifier);
    assert.ok((await keysHeard(page)).includes('keydown KeyD'), modifier);
  }

  await advance(page, 800);
  await page.keyboard.press('Space');
  await page.keyboard.press('ArrowRight');
  assert.deepEqual([await read(page, 'state'), await keysHeard(page)], ['over', []]);
});

test('Tab and Shift+Tab pass through in every state', async () => {
  const page = await visit(`<button id="first">a</button>${GAME}<button id="last">b</button>`);
  const states = { ready: ['reset'], playing: ['start'], paused: ['start', 'pause'], over: ['start'] };
  for (const [state, methods] of Object.entries(states)) {
    for (const goal of ['last', 'first']) {
      for (const method of methods) await call(page, method);
      if (state === 'over') await advance(page, 800);
      await settle(page);
      if (state !== 'playing') await page.focus(goal === 'last' ? '#first' : '#last');
      const visited = [];
      if (goal === 'first') await page.keyboard.down('Shift');
      while (visited.at(-1) !== goal && visited.length < 15) {
        await page.keyboard.press('Tab');
        visited.push(await page.evaluate(() => document.activeElement.id || document.activeElement.localName));
      }
      await page.keyboard.up('Shift');
      assert.equal(visited.at(-1), goal, state);
      if (state !== 'playing') assert.equal(visited[0], 'fishing-time', state);
    }
  }
});

const INTERRUPTIONS = {
  'the focus goes': (page) => page.focus('input'),
  'Meta is pressed': (page) => page.keyboard.press('Meta'),
  'a menu opens': (page) => page.keyboard.press('ContextMenu'),
  'the right mouse button opens a menu': async (page) =>
    page.mouse.click(...(await centreOf(page, 'fishing-time')), { button: 'right' }),
};
for (const [what, interrupt] of Object.entries(INTERRUPTIONS)) {
  test(`nothing is held after ${what} with a key down`, async () => {
    const page = await visit(`<input>${GAME}`);
    await clickPrimary(page);
    const scene = () => page.$eval('fishing-time', () => localStorage.getItem('fishing-time:default'));
    await page.keyboard.down('ArrowLeft');
    await interrupt(page);
    await call(page, 'resume');
    await advance(page, 10);
    // The boat has never moved, or the lesson on steering would have been stored as learned.
    assert.equal(await scene(), null);
    await page.keyboard.press('ArrowRight');
    await advance(page, 10);
    assert.match(await scene(), /"steer":1/);
  });
}

test('nothing is held after a touch is cancelled', async () => {
  const page = await playingWithPad();
  const client = await page.createCDPSession();
  const [x, y] = await centreOf(page, PAD);
  await client.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: [{ x, y }] });
  assert.equal(await heading(page), 'Steer left');
  await client.send('Input.dispatchTouchEvent', { type: 'touchCancel', touchPoints: [] });
  assert.equal(await heading(page), 'still');
});

test('other layouts steer by position, and pause with their own P', async () => {
  const page = await visit(GAME);
  const client = await page.createCDPSession();
  const type = async (code, key) => {
    for (const phase of ['keyDown', 'keyUp']) await client.send('Input.dispatchKeyEvent', { type: phase, code, key });
    await advance(page, 2);
  };
  for (const [code, key, steers] of [
    ['KeyQ', 'a', false],
    ['KeyA', 'q', true],
    ['KeyD', 'e', true],
    ['KeyA', 'ф', true],
  ]) {
    await page.evaluate(() => localStorage.clear());
    await page.reload();
    await clickPrimary(page);
    await type(code, key);
    assert.equal(await page.evaluate(() => localStorage.length > 0), steers, key);
  }
  for (const [code, key, state] of [
    ['KeyP', 'l', 'playing'],
    ['KeyR', 'p', 'paused'],
    ['KeyP', 'з', 'playing'],
  ]) {
    await type(code, key);
    assert.equal(await read(page, 'state'), state, key);
  }
});

test('a swipe scrolls the page unless a round is being played, and the wheel always does', async () => {
  const page = await visit(GAME + FILLER, { viewport: PHONE });
  const scrolledBy = async (gesture) => {
    await page.evaluate(() => scrollTo(0, 0));
    await settle(page);
    await gesture();
    await sleep(400);
    return page.evaluate(() => scrollY > 0);
  };
  const swipe = async () => {
    const finger = await page.touchscreen.touchStart(200, 330);
    for (let y = 320; y > 240; y -= 10) await finger.move(200, y);
    await sleep(150);
    await finger.end();
  };
  assert.equal(await scrolledBy(swipe), true);
  await call(page, 'start');
  assert.equal(await scrolledBy(swipe), false);
  await page.mouse.move(200, 300);
  assert.equal(await scrolledBy(() => page.mouse.wheel({ deltaY: 80 })), true);
  await call(page, 'pause');
  assert.equal(await scrolledBy(swipe), true);
});

test('quick taps and long presses, on or between the controls, neither zoom nor select nor open a menu', async () => {
  const page = await playingWithPad(`<p>Some text</p>${GAME}`, {
    before: () => addEventListener('contextmenu', (event) => (window.menu = !event.defaultPrevented)),
  });
  const [x, y] = await centreOf(page, 'fishing-time >>> .reel');
  for (const across of [x, x - 110]) {
    for (let i = 0; i < 10; i++) await page.touchscreen.tap(across, y);
    const finger = await page.touchscreen.touchStart(across, y);
    await sleep(900);
    await finger.end();
  }
  assert.deepEqual(await page.evaluate(() => [visualViewport.scale, `${getSelection()}`, !!window.menu]), [
    1,
    '',
    false,
  ]);
  assert.equal(await read(page, 'state'), 'playing');
});

test('every one of ten taps between two frames counts, while the other thumb steers', async () => {
  // No cast misses it, and it is won by the tenth tap and no sooner.
  const whale = { name: 'Whale', emoji: '🐋', points: 100, size: [600, 60], speed: 1, cap: 1, lanes: 'middle' };
  const options = { seed: 'a', roster: 'none', field: 'mobile-tall' };
  const tapsToWin = (species) => {
    const round = new Round({ ...options, species });
    let taps = 0;
    while (!round.hook.throw) taps += only(round.step({ press: true }), 'reel').length;
    return taps;
  };
  const species = Array.from({ length: 40 }, (_, i) => [{ ...whale, strength: i + 1 }]).find(
    (each) => tapsToWin(each) === 10,
  );
  const page = await playingWithPad(
    `<fishing-time seed="a" roster="none" species='${JSON.stringify(species)}'></fishing-time>`,
  );
  const reel = await centreOf(page, 'fishing-time >>> .reel');
  const thumb = await page.touchscreen.touchStart(...(await centreOf(page, PAD)));
  assert.equal(await heading(page), 'Steer left');
  await thumb.end();
  const scoreAfter = async (taps) => {
    await call(page, 'reset');
    await call(page, 'start');
    await settle(page);
    await page.touchscreen.tap(...reel);
    for (let steps = 0; !(await page.$('fishing-time >>> .power')); steps++) {
      assert.ok(steps < 60, 'the cast hooks a fish');
      await advance(page, 1);
    }
    const other = await page.touchscreen.touchStart(...(await centreOf(page, PAD)));
    for (let i = 0; i < taps; i++) await page.touchscreen.tap(...reel);
    await advance(page, 60);
    await other.end();
    return read(page, 'score');
  };
  assert.deepEqual([await scoreAfter(9), await scoreAfter(10)], [0, 100]);
});

test('a carousel or a link round the game does not take its presses', async () => {
  const page = await visit(`<a href="/elsewhere" id="slide">${GAME}</a>`);
  await clickPrimary(page);
  await page.$eval('#slide', (slide) => {
    for (const type of ['pointerdown', 'mousedown', 'touchstart', 'dragstart'])
      slide.addEventListener(type, () => (window.taken = type));
  });
  await page.mouse.move(300, 300);
  await page.mouse.down();
  await page.mouse.move(500, 300, { steps: 4 });
  await page.mouse.up();
  await page.touchscreen.tap(300, 300);
  assert.deepEqual([await page.evaluate(() => window.taken), await read(page, 'state')], [undefined, 'playing']);
});

test('Escape in a dialog pauses first, and closes it next', async () => {
  const page = await visit(`<dialog style="width:700px">${GAME}</dialog>`);
  await page.$eval('dialog', (dialog) => dialog.showModal());
  await clickPrimary(page);
  for (const stillOpen of [true, false]) {
    await page.keyboard.press('Escape');
    await settle(page);
    assert.deepEqual([await read(page, 'state'), await read(page, 'open', 'dialog')], ['paused', stillOpen]);
  }
});
