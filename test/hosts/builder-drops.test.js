import assert from 'node:assert/strict';
import { test } from 'node:test';
import {
  drop,
  fileWith,
  fill,
  openBuilder,
  output,
  press,
  previewFrame,
  saved,
  SVG,
  textOf,
} from './builder/support.js';
import { read } from './support/browser.js';
import { usePages } from './support/pages.js';

const world = usePages();
const BACKDROP = '#game-backdrop-src-group';
const mug = fileWith('red_mug.svg', SVG);
const cup = fileWith('cup.svg', SVG.replace('red', 'blue'));
const game = fileWith('game.txt', '[fishing-time title="Dropped"]');

const designOf = async (page) => JSON.parse(await saved(page, '#save'));
const namesOf = async (page) => (await designOf(page)).products.map(({ fields }) => fields.name);

test('photos become products wherever they are dropped, the preview included', async () => {
  const page = await openBuilder(world);
  await drop(page, '.drop', mug, cup);
  await drop(page, 'h1', mug);
  await previewFrame(page);
  await drop(page, 'iframe', cup);
  assert.deepEqual(await namesOf(page), ['Red mug', 'Cup', 'Red mug', 'Cup']);
  assert.deepEqual(page.problems, []);
});

for (const target of ['h1', BACKDROP, 'dialog']) {
  test(`a game that is dropped on ${target} is opened`, async () => {
    const page = await openBuilder(world);
    if (target === 'dialog') await press(page, '#open');
    await drop(page, target, game);
    assert.deepEqual(
      [await read(page, 'value', '#game-title'), await read(page, 'open', 'dialog')],
      ['Dropped', false],
    );
  });
}

test("a picture's field takes one picture, and says so of several", async () => {
  const page = await openBuilder(world);
  await drop(page, '.drop', mug);
  const before = await designOf(page);
  await drop(page, '#product-1-src-group', cup, mug);
  assert.match(await textOf(page, '#notice'), /one picture/);
  assert.deepEqual(await designOf(page), before);
  await drop(page, '#product-1-src-group', cup);
  assert.deepEqual(await namesOf(page), ['Red mug']);
  assert.notDeepEqual(await designOf(page), before);
});

test('a backdrop is kept whole and wide, reaches the game, and gives way to an address when cleared', async () => {
  const page = await openBuilder(world);
  await drop(page, BACKDROP, mug);
  const { pictures, products } = await designOf(page);
  assert.deepEqual([Object.keys(pictures['backdrop-src']), products], [['original'], []]);
  assert.equal(await read(page, 'naturalWidth', `${BACKDROP} img`), 1600);
  assert.equal(await read(await previewFrame(page), 'backdropSrc'), pictures['backdrop-src'].original);
  assert.doesNotMatch(await output(page, 'iframe'), /backdrop/);
  assert.match(await textOf(page, '#problems'), /Backdrop.*cannot carry a picture/s);

  await press(page, `${BACKDROP} button`);
  const address = world.site.add(SVG, { 'content-type': 'image/svg+xml' });
  await fill(page, { 'backdrop-src': address });
  assert.ok((await output(page, 'iframe')).includes(`backdrop-src=${encodeURIComponent(address)}`));
  assert.equal(await textOf(page, '#problems'), '');
});
