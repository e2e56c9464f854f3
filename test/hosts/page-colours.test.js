import assert from 'node:assert/strict';
import { test } from 'node:test';
import puppeteer from 'puppeteer-core';
import { luminance } from '../support/pixels.js';
import { advance, clickPrimary, open, settle } from './support/browser.js';
import { documentWith, usePages } from './support/pages.js';
import { needProgram } from './support/programs.js';

const world = usePages();

/** The contrast between the lightest and darkest pixels of an element, as they are on the screen. */
async function contrastOf(page, selector) {
  const picture = await (await page.$(selector)).screenshot({ encoding: 'base64' });
  const data = await page.evaluate(async (base64) => {
    const image = await createImageBitmap(await (await fetch(`data:image/png;base64,${base64}`)).blob());
    const context = new OffscreenCanvas(image.width, image.height).getContext('2d');
    context.drawImage(image, 0, 0);
    return [...context.getImageData(1, 1, image.width - 2, image.height - 2).data];
  }, picture);
  const lights = Array.from({ length: data.length / 4 }, (_, i) => luminance(...data.slice(i * 4, i * 4 + 3)));
  return (Math.max(...lights) + 0.05) / (Math.min(...lights) + 0.05);
}

const THEMES = {
  'no theme': '',
  'a dark theme': 'body { background: #111; color: #eee } a { color: #fff }',
  'a dark theme that colours paragraphs': 'p { color: oklch(0.95 0 0) } a { color: #8cf }',
  'a dark panel': 'fishing-time { --fishing-time-panel: navy }',
  'a dark panel in a light theme': 'fishing-time { --fishing-time-panel: navy } p { color: #222 } a { color: #0645ad }',
  'a middling panel': 'fishing-time { --fishing-time-panel: #808080 }',
};
for (const [theme, css] of Object.entries(THEMES)) {
  test(`slotted text and links can be read with ${theme}`, async () => {
    const slot = '<p slot="lose" style="font-size:30px"><span>Next time!</span> <a href="/offer">Offer</a></p>';
    const page = await world.visit(`<style>${css}</style><fishing-time duration="5">${slot}</fishing-time>`);
    await clickPrimary(page);
    await advance(page, 300);
    await settle(page);
    await page.$eval('fishing-time', ({ shadowRoot }) => shadowRoot.getAnimations().forEach((each) => each.finish()));
    for (const selector of ['span', 'a', 'fishing-time >>> .total'])
      assert.ok((await contrastOf(page, selector)) >= 4.5, selector);
  });
}

test("the host's colours are painted in a Firefox that resists fingerprinting", async (context) => {
  const extraPrefsFirefox = { 'privacy.resistFingerprinting': true };
  const browser = await puppeteer.launch({
    browser: 'firefox',
    executablePath: needProgram('firefox-esr'),
    extraPrefsFirefox,
  });
  context.after(() => browser.close());
  const style = 'width:640px;--fishing-time-sky:red;--fishing-time-water:oklch(0.6 0.2 145)';
  const page = await open(browser, world.site.add(documentWith(`<fishing-time style="${style}"></fishing-time>`)));
  await settle(page);
  // That browser scrambles what is read from a canvas, so another reads its screenshot.
  const picture = await page.screenshot({ encoding: 'base64' });
  const reader = await world.visit(`<img src="data:image/png;base64,${picture}">`);
  const [sky, water] = await reader.$eval('img', (image) => {
    const pixels = new OffscreenCanvas(image.naturalWidth, image.naturalHeight).getContext('2d');
    pixels.drawImage(image, 0, 0);
    return [
      [14, 12],
      [14, 150],
    ].map(([x, y]) => [...pixels.getImageData(x, y, 1, 1).data]);
  });
  assert.ok(sky[0] > 240 && sky[1] < 50 && sky[2] < 50, `the sky is ${sky}`);
  assert.ok(water[1] > water[0] + 60 && water[1] > water[2] + 30, `the water is ${water}`);
});
