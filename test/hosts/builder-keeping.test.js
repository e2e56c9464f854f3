import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { openBuilder, openFile, output, press, ready, saved, shopBuilder } from './builder/support.js';
import { usePages } from './support/pages.js';

const world = usePages();
const FORMAT_1 = readFileSync(new URL('builder/design-format-1.json', import.meta.url), 'utf8');

test('a design comes back after a reload, Back and Undo, and from its file and every output', async () => {
  const page = await shopBuilder(world);
  const design = await saved(page, '#save');
  assert.match(design, /"cutOut":"data:image/);
  const leaveAndReturn = () => page.goto(world.site.add('Elsewhere')).then(() => page.goBack());
  const undo = () => press(page, '#new').then(() => press(page, '#undo'));
  const reopen = () => press(page, '#new').then(() => openFile(page, design));
  for (const act of [() => page.reload(), leaveAndReturn, undo, reopen]) {
    await act();
    await ready(page);
    assert.equal(await saved(page, '#save'), design);
  }

  const texts = {};
  for (const format of ['page', 'snippet', 'shortcode', 'iframe']) texts[format] = await output(page, format);
  for (const [format, text] of Object.entries(texts)) {
    await press(page, '#new');
    assert.equal(await openFile(page, text), 'Opened.');
    // An address carries no picture, and a product without one is left out.
    const comparable = (code) => code.replace(/&amp;species=[^"]*|<script>.*/s, '');
    assert.equal(comparable(await output(page, format)), comparable(text));
  }
});

test('format 1 still opens, and what cannot be opened leaves the design alone', async () => {
  const page = await openBuilder(world);
  await openFile(page, FORMAT_1);
  assert.match(await openFile(page, FORMAT_1.replace('"version": 1', '"version": 3')), /newer builder/);
  assert.match(await openFile(page, FORMAT_1.slice(0, 99)), /cut short/);
  assert.match(await openFile(page, '<p>Hello'), /no game/);
  assert.equal(
    await output(page, 'shortcode'),
    '[fishing-time duration="45" water="#5b3a29" voyage="true" title="Café" logo="data:image/png;base64,AAAA" ' +
      'win="10% off" win-link="https://shop.example/offer"]' +
      '[fishing-species name="Mug" points="80" rarity="rare" src="data:image/png;base64,DDDD"][/fishing-time]',
  );
});

test('in format 1 a place offers the voyage, though its tick was once cleared', async () => {
  const page = await openBuilder(world);
  await openFile(page, FORMAT_1.replace('"voyage": "true"', '"voyage": "false", "place": "ice"'));
  assert.match(await output(page, 'shortcode'), /place="ice".* voyage="true"/);
});
