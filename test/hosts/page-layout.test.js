import assert from 'node:assert/strict';
import { test } from 'node:test';
import { advance, clickPrimary, playRound, read, settle, sleep } from './support/browser.js';
import { boxOf, GAME, isPainted, usePages } from './support/pages.js';

const { visit } = usePages();
const RESET = '<style>body { margin: 0 }</style>';
const sizeOf = async (page, selector = 'fishing-time >>> canvas') => {
  const { width, height } = await boxOf(page, selector);
  return [Math.round(width), Math.round(height)];
};

const HIDDEN = {
  'a closed tab': [`<div style="display:none">${GAME}</div>`, (box) => (box.style.display = '')],
  'closed details': [`<details>${GAME}</details>`, (box) => (box.open = true)],
  'a closed dialog': [`<dialog>${GAME}</dialog>`, (box) => box.showModal()],
  'a box of no size': [`<div style="width:0;height:0">${GAME}</div>`, (box) => (box.style = '')],
};
for (const [where, [html, show]] of Object.entries(HIDDEN)) {
  test(`inside ${where}, it paints when shown`, async () => {
    const page = await visit(html);
    await page.$eval('fishing-time', (game) => (game.start(), game.reset()));
    await page.$eval('body > *', show);
    await settle(page);
    assert.deepEqual([await isPainted(page), (await sizeOf(page))[0] >= 640, page.problems], [true, true, []]);
  });
}

const TALL = '<div style="height:2500px;flex:none;width:200px"></div>';
/** Markup, and the size that the game should have in a viewport of 1000 by 700. */
const PARENTS = {
  'a block': [`<div style="width:800px">${GAME}</div>`, 800, 450],
  'a narrow column': [`<div style="width:240px">${GAME}</div>`, 240, 384],
  'a narrow column that would be taller than the viewport': [`<div style="width:500px">${GAME}</div>`, 500, 700],
  'a block with a smaller height': [`<div style="width:800px;height:300px">${GAME}</div>`, 800, 300],
  'a flex row beside a long sidebar': [`<div style="display:flex">${GAME}${TALL}</div>`, 800, 450],
  'a centred flex column': [
    `<div style="display:flex;flex-direction:column;align-items:center;width:800px">${GAME}</div>`,
    800,
    450,
  ],
  'a grid beside a long sidebar': [
    `<div style="display:grid;grid-template-columns:1fr auto">${GAME}${TALL}</div>`,
    800,
    450,
  ],
  'a float': [`<div style="float:left">${GAME}</div>`, 640, 360],
  'an inline block': [`<span style="display:inline-block">${GAME}</span>`, 640, 360],
  'a table cell': [`<table cellspacing="0" cellpadding="0"><td>${GAME}</table>`, 640, 360],
  'a narrow table cell': [`<table width="320" cellspacing="0" cellpadding="0"><td>${GAME}</table>`, 320, 512],
  'a paragraph': [`<p style="width:800px">${GAME}</p>`, 800, 450],
  'a page that gives it a height': [`<style>fishing-time { height: 900px }</style>${GAME}`, 1000, 900],
  'a page that makes it a block with a height': [
    `<style>fishing-time { display: block; height: 200px }</style>${GAME}`,
    1000,
    200,
  ],
  'a page that gives it a shape': [`<style>fishing-time { aspect-ratio: 4 }</style>${GAME}`, 1000, 250],
  'a page that limits its height': [`<style>fishing-time { max-height: 333px }</style>${GAME}`, 1000, 333],
};
for (const [parent, [html, ...size]] of Object.entries(PARENTS)) {
  test(`in ${parent}, it has a steady, sensible size`, async () => {
    const page = await visit(RESET + html);
    assert.deepEqual([await sizeOf(page), await sizeOf(page, 'fishing-time')], [size, size]);
    await clickPrimary(page);
    await advance(page, 30);
    assert.deepEqual([await sizeOf(page), page.problems], [size, []]);
  });
}

test('being resized in the middle of a fight changes nothing in the round', async () => {
  const steady = await playRound(await visit(GAME));
  const page = await visit(GAME);
  await page.evaluate(() => {
    const { advance } = window;
    window.advance = (steps) => {
      const game = document.querySelector('fishing-time');
      if (game.shadowRoot.querySelector('.power'))
        game.style.width = `${240 + ((window.resizes = (window.resizes ?? 0) + 1) % 5) * 170}px`;
      advance(steps);
      return window.settle();
    };
  });
  assert.deepEqual(await playRound(page), steady);
  assert.ok((await page.evaluate(() => window.resizes)) > 3);
});

const THEMES = {
  'a root font of 10 px': 'html { font-size: 10px }',
  'a root font of 32 px': 'html { font-size: 32px }',
  'inherited text styles': `body { font: italic small-caps 100 40px/3 serif; color: red; letter-spacing: 5px; word-spacing: 9px;
    text-transform: uppercase; text-align: right; text-indent: 2em; text-shadow: 2px 2px red; white-space: pre; color-scheme: dark }`,
  'right-to-left text': 'html { direction: rtl }',
  'an aggressive reset': 'body * { all: unset } style, button, canvas, div, svg, p { display: none !important }',
  'custom properties with common names':
    'body { --accent: red; --ink: red; --fill: red; --text: red; --radius: 0; --x: 9 }',
};
for (const [theme, css] of Object.entries(THEMES)) {
  test(`it looks the same under ${theme}`, async () => {
    const shots = async (style) => {
      const page = await visit(`${GAME}<style>body { margin: 0 } ${style}</style>`, {
        viewport: { width: 640, height: 360 },
      });
      const start = await page.screenshot({ encoding: 'base64' });
      await page.tap('fishing-time >>> [data-primary]');
      await advance(page, 1);
      await sleep(450);
      return [start, await page.screenshot({ encoding: 'base64' })];
    };
    assert.ok(`${await shots(css)}` === `${await shots('')}`);
  });
}

test('it is as sharp as the screen, within its pixel budget', async () => {
  const page = await visit(RESET + GAME);
  const pixelsAt = async (width, height, deviceScaleFactor) => {
    await page.setViewport({ width, height, deviceScaleFactor });
    await sleep(400);
    return page.$eval('fishing-time >>> canvas', (canvas) => [canvas.width, canvas.height]);
  };
  assert.deepEqual(await pixelsAt(640, 400, 1), [640, 360]);
  assert.deepEqual(await pixelsAt(656, 400, 3), [1968, 1107]);
  assert.deepEqual(await pixelsAt(3840, 2160, 2), [2560, 1440]);
});

for (const [how, css] of Object.entries({ transform: 'scale:1.5;transform-origin:0 0', zoom: 'zoom:1.5' })) {
  test(`under a ${how}, it is sharp and the boat goes where the mouse looks to be`, async () => {
    const outcomeWith = async (style) => {
      const page = await visit(`${RESET}<div style="${style}">${GAME}</div>`);
      assert.equal(await read(page, 'width', 'fishing-time >>> canvas'), 960);
      await clickPrimary(page);
      await page.mouse.move(700, 300);
      await advance(page, 90);
      while ((await read(page, 'state')) === 'playing') {
        await page.mouse.click(700, 300);
        await advance(page, 10);
      }
      return page.evaluate(() => window.heard);
    };
    assert.deepEqual(await outcomeWith(`width:640px;${css}`), await outcomeWith('width:960px'));
  });
}
