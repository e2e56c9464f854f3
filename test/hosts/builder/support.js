import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { settle } from '../support/browser.js';
import { ROOT } from '../support/site.js';

export const BUILDER = pathToFileURL(`${ROOT}dist/builder.html`).href;
export const AWKWARD = `café – €5 🎣 "></script><!--<img src=x onerror=hacked=1> [/x] &amp; \\n '$&`;
export const SVG =
  '<svg xmlns="http://www.w3.org/2000/svg" width="60" height="40"><circle cx="30" cy="20" r="15" fill="red"/></svg>';

const folder = mkdtempSync(join(tmpdir(), 'builder-'));
process.on('exit', () => rmSync(folder, { recursive: true }));

export function fileWith(name, content) {
  writeFileSync(join(folder, name), content);
  return join(folder, name);
}

/** The tests' pages have no animation frames to poll by. */
export const until = (frame, check, ...values) => frame.waitForFunction(check, { polling: 50 }, ...values);
export const textOf = (page, selector) => page.$eval(selector, (element) => element.textContent.trim());
export const press = (page, selector) => page.$eval(selector, (element) => element.click());
export const ready = (page) => until(page, () => document.querySelector('#save'));

export async function openBuilder(world, options) {
  const page = await world.open(BUILDER, options);
  await ready(page);
  return page;
}

/** Enters a value into each named field of the game, or of a product. */
export function fill(page, values, sheet = 'game') {
  const enter = (entries, prefix) => {
    for (const [name, value] of entries) {
      const control = Object.assign(document.getElementById(`${prefix}-${name}`), { value });
      control.dispatchEvent(new Event(control.localName === 'select' ? 'change' : 'input'));
    }
  };
  return page.evaluate(enter, Object.entries(values), sheet);
}

const prepared = (page) => until(page, () => !document.querySelector('#notice').textContent.includes('Preparing'));

export async function upload(page, selector, ...files) {
  await (await page.$(selector)).uploadFile(...files);
  await prepared(page);
}

/** Drags files from the desktop, and lets go of them over an element. */
export async function drop(page, selector, ...files) {
  const point = await page.$eval(selector, (element) => {
    element.closest('details')?.setAttribute('open', '');
    element.scrollIntoView({ block: 'center', behavior: 'instant' });
    const { x, y, width, height } = element.getBoundingClientRect();
    window.dropped = new Promise((resolve) => addEventListener('drop', () => setTimeout(resolve, 100), true));
    return { x: x + width / 2, y: y + height / 2 };
  });
  await settle(page);
  const session = await page.createCDPSession();
  for (const type of ['dragEnter', 'dragOver', 'drop'])
    await session.send('Input.dispatchDragEvent', {
      type,
      ...point,
      data: { items: [], files, dragOperationsMask: 1 },
    });
  await page.evaluate(() => Promise.race([window.dropped, new Promise((resolve) => setTimeout(resolve, 2000))]));
  await prepared(page);
}

/** Opens a file, and gives what the builder says of it. */
export async function openFile(page, content) {
  await page.evaluate(() => document.querySelector('#notice > :last-child')?.click());
  await (await page.$('#design-file')).uploadFile(fileWith('game.txt', content));
  await until(page, () => document.querySelector('#notice span'));
  return textOf(page, '#notice span');
}

/** The text of the file that a button saves. */
export function saved(page, button) {
  return page.$eval(button, async (element) => {
    const href = await new Promise((resolve) => {
      HTMLAnchorElement.prototype.click = function () {
        resolve(this.href);
      };
      element.click();
    });
    return (await fetch(href)).text();
  });
}

/** An output, as Download or a copy gives it. */
export async function output(page, format) {
  await press(page, `[name=format][value=${format}]`);
  if (format === 'page') return saved(page, '#download');
  return page.$eval('#snippet', (code) => {
    const clipboardData = new DataTransfer();
    code.dispatchEvent(new ClipboardEvent('copy', { clipboardData }));
    return clipboardData.getData('text/plain');
  });
}

/** The preview's frame, once it has caught up with the form. */
export async function previewFrame(page) {
  await page.evaluate(() => new Promise((resolve) => setTimeout(resolve, 500)));
  await until(page, () => {
    const preview = document.querySelector('iframe').contentDocument;
    return preview.readyState === 'complete' && preview.querySelector('fishing-time')?.hasUpdated;
  });
  return (await page.$('iframe')).contentFrame();
}

/** A design with something of every kind in it. */
export async function shopBuilder(world) {
  const page = await openBuilder(world);
  const logo = world.site.add(SVG, { 'content-type': 'image/svg+xml' }, '/logo.svg');
  await upload(page, '#photos', fileWith('red_mug.svg', SVG));
  await press(page, '#add');
  await fill(page, { name: AWKWARD.slice(0, 56), points: '20', rarity: 'common' }, 'product-2');
  await fill(page, { title: AWKWARD, intro: AWKWARD, win: AWKWARD, 'win-2': 'More', lose: AWKWARD, logo });
  await fill(page, { 'logo-alt': AWKWARD, 'win-link': 'www.shop.example/offer?a=1&b="2"', stars: '800, 1,200' });
  await fill(page, {
    duration: '0:10',
    sky: 'abcdef',
    panel: '#222',
    font: '"A <b>", serif',
    place: 'ice',
    lang: 'es',
  });
  await press(page, '[name=deep-sea]');
  await press(page, '[name=format][value=snippet]');
  await fill(page, { host: `${world.site.origin}/fishing-time.js` });
  return page;
}
