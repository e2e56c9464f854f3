import assert from 'node:assert/strict';
import { test } from 'node:test';
import { Round } from '../../dist/lib/engine/index.js';
import { fill, openBuilder, openFile, output, press, saved } from './builder/support.js';
import { read } from './support/browser.js';
import { documentWith, usePages } from './support/pages.js';

const world = usePages();

test('the voyage that a place offers can be cleared, and stays so in every output and through Open', async () => {
  const builder = await openBuilder(world);
  const isTicked = () => read(builder, 'checked', '#game-voyage');
  await press(builder, '[name=format][value=snippet]');
  await fill(builder, { place: 'ice', host: `${world.site.origin}/` });
  assert.equal(await isTicked(), true);
  await press(builder, '#game-voyage');

  const texts = { design: await saved(builder, '#save') };
  for (const format of ['page', 'snippet', 'iframe', 'shortcode']) texts[format] = await output(builder, format);
  assert.equal(texts.shortcode, '[fishing-time place="ice" voyage="off"][/fishing-time]');
  for (const [format, text] of Object.entries(texts)) {
    await press(builder, '#new');
    await openFile(builder, text);
    assert.deepEqual([await isTicked(), await output(builder, 'shortcode')], [false, texts.shortcode], format);
  }

  for (const html of [texts.page, documentWith(texts.snippet, ''), documentWith(texts.iframe, '')]) {
    const page = await world.open(world.site.add(html));
    const frame = page.frames().at(-1);
    assert.ok(await frame.$('fishing-places:defined'));
    assert.equal(await frame.$('fishing-time >>> button::-p-text(Voyage)'), null);
    assert.equal(await read(frame, 'place'), 'ice');
  }
});

test('in every place, each tick takes its own fish out of the round', async () => {
  const page = await openBuilder(world);
  const swimmers = (options) => new Round({ seed: 'a', ...options }).rules.roster.map(({ id }) => id);
  const ticked = () => page.$$eval('[name=roster]:checked', (all) => all.map(({ value }) => value));
  for (const place of ['', 'kelp', 'ice', 'abyss']) {
    await press(page, '#all');
    await fill(page, { place });
    const all = swimmers({ place });
    assert.deepEqual(await ticked(), all);
    for (const [i, id] of all.entries()) {
      await press(page, `[name=roster][value=${id}]`);
      const [, roster] = /roster="(.*?)"/.exec(await output(page, 'shortcode'));
      assert.deepEqual([await ticked(), swimmers({ place, roster })], [all.slice(i + 1), all.slice(i + 1)]);
    }
  }
});
