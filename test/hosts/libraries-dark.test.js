import assert from 'node:assert/strict';
import { test } from 'node:test';
import { luminance } from '../support/pixels.js';
import { advance, clickPrimary } from './support/browser.js';
import { hand, own, rest, visitLibrary } from './support/libraries.js';
import { call, usePages } from './support/pages.js';

const world = usePages();

/** Runs in the page: each text that shows in the game, with its colour, and the pixels behind it in a screenshot. */
async function sampleTexts({ shadowRoot }, picture) {
  const image = await createImageBitmap(await (await fetch(`data:image/png;base64,${picture}`)).blob());
  const context = new OffscreenCanvas(image.width, image.height).getContext('2d');
  context.drawImage(image, 0, 0);
  const nodes = [...shadowRoot.querySelectorAll(':not(.unseen, .unseen *)')].flatMap(({ childNodes }) => [
    ...childNodes,
  ]);
  return nodes.flatMap((node) => {
    if (node.nodeType !== Node.TEXT_NODE || !/\w/.test(node.data)) return [];
    const range = new Range();
    range.selectNode(node);
    const { x, y, width, height } = range.getClientRects()[0] ?? {};
    if (!width || !node.parentElement.checkVisibility({ opacityProperty: true, visibilityProperty: true })) return [];
    const scroller = node.parentElement.closest('.scroll');
    if (scroller && y + height > scroller.getBoundingClientRect().bottom) return [];
    const colour = getComputedStyle(node.parentElement)
      .color.match(/[\d.]+/g)
      .map(Number);
    return { text: node.data.trim(), colour, pixels: [...context.getImageData(x, y, width, height).data] };
  });
}

/** The texts under 4.5:1 against the median pixel behind them. */
async function faintTexts(page) {
  // Without its letters, a screenshot shows only their backgrounds.
  await page.$eval(own('.stage'), ({ style }) => (style.webkitTextFillColor = 'transparent'));
  await rest(page);
  const texts = await page.$eval('fishing-time', sampleTexts, await page.screenshot({ encoding: 'base64' }));
  assert.ok(texts.length >= 3, 'there are texts to measure');
  return texts.flatMap(({ text, colour, pixels }) => {
    const lights = Array.from({ length: pixels.length / 4 }, (_, i) => luminance(...pixels.slice(i * 4, i * 4 + 3)));
    const ratio = (luminance(...colour) + 0.05) / (lights.sort((a, b) => a - b)[lights.length >> 1] + 0.05);
    const contrast = Math.max(ratio, 1 / ratio);
    return contrast < 4.5 ? `${text}: ${contrast.toFixed(2)}` : [];
  });
}

async function waitForDarkSheets(page) {
  const haveCome = ({ shadowRoot, constructor }) => {
    window.frameAfter(0);
    return shadowRoot.adoptedStyleSheets.length > constructor.elementStyles.length;
  };
  await page.waitForFunction(haveCome, { polling: 20 }, await page.$('fishing-time'));
  await rest(page);
}

const visit = () => visitLibrary(world, 'dark-reader', { viewport: { width: 700, height: 420 } });

test('dark-reader: a game that comes after it can be read', async () => {
  const page = await visit();
  await waitForDarkSheets(page);
  await page.$eval('fishing-time', (game) => game.replaceWith(game.cloneNode()));
  await waitForDarkSheets(page);
  assert.deepEqual(await faintTexts(page), []);
});

test('dark-reader: the text of every screen keeps a contrast of 4.5:1', async () => {
  const page = await visit();
  await waitForDarkSheets(page);
  const faint = { start: await faintTexts(page) };
  for (const panel of ['guide', 'logbook', 'settings']) {
    await hand(page).press(`[data-command=${panel}]`);
    faint[panel] = await faintTexts(page);
    await hand(page).press('[data-command=back]');
  }
  await clickPrimary(page);
  await advance(page, 30);
  faint.play = await faintTexts(page);
  await call(page, 'pause');
  faint.pause = await faintTexts(page);
  await clickPrimary(page);
  await advance(page, 720);
  faint.result = await faintTexts(page);
  assert.deepEqual(
    Object.entries(faint).filter(([, texts]) => texts.length),
    [],
  );
});
