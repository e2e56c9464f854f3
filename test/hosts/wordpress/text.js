// An author's text reaches the visitor as it was typed, and as text.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { finishPost } from '../support/wordpress-admin.js';
import { editBlock, field, togglePanel } from '../support/wordpress-block.js';
import { block, paragraph, shortcode, shortcodeBlock } from '../support/wordpress-content.js';

const TEXTS = [
  'SAVE--10 - or --- not...',
  "2x4 at 5' (tm) isn't :) or :wink:",
  'Kids <12 fish free, adults >65',
  'Kids <12',
  'Adults >65 -- free',
  'Use <b>CODE</b> if a<b and c>d',
  'Fish & chips; R&D at Wordpress',
  'A ] then a [',
  'C:\\new\\0\\',
];
const slotsOf = (text) => ({ intro: text, win: text, 'win-2': text, 'win-3': text, lose: text });
const valuesOf = (text) => [{ seed: text, title: text, ...slotsOf(text) }, [{ name: text }]];
const gameWith = (text) => ({
  attributes: { seed: text, messages: JSON.stringify({ title: text }) },
  catches: [{ name: text }],
  slots: slotsOf(text),
  link: null,
  tags: 'fishing-species span span span span span',
});
/** With no entities. */
function typed(text) {
  const attributes = Object.keys(valuesOf(text)[0]).map((name) => `${name}="${text}"`);
  return `[fishing-time ${attributes.join(' ')}][fishing-species name="${text}"][/fishing-time]`;
}

const WAYS = {
  'the block': (text) => block(...valuesOf(text)),
  "the builder's shortcode": (text) => shortcode(...valuesOf(text)),
  'a Shortcode block': (text) => shortcodeBlock(typed(text)),
  'a locked Shortcode block': (text) => shortcodeBlock(typed(text)).replace('-->', '{"lock":{"move":true}} -->'),
  // The editor encodes these two.
  'a shortcode in a paragraph': (text) => paragraph(typed(text.replaceAll('&', '&amp;').replaceAll('<', '&lt;'))),
};

export function textTests(wp) {
  for (const [way, write] of Object.entries(WAYS)) {
    test(`text stays as typed in ${way}`, async () => {
      assert.deepEqual(await wp.read(TEXTS.map(write).join('\n\n')), { games: TEXTS.map(gameWith), text: '' });
    });
  }

  test('text stays as typed in a post that was saved without the plugin', async () => {
    const content = Buffer.from(TEXTS.map(WAYS['a Shortcode block']).join('')).toString('base64');
    const html = await wp.site.php(`echo apply_filters('the_content', base64_decode('${content}'));`);
    assert.deepEqual((await wp.parse(`<div class="entry-content">${html}</div>`)).games, TEXTS.map(gameWith));
  });

  test("text that is typed into the block's panel is published, and is there when the post is reopened", async () => {
    const text = `&lt; "${TEXTS.join(' ')}`;
    await editBlock(wp);
    await togglePanel(wp.author, 'Prize');
    await (await field(wp.author, 'After a win')).focus();
    await wp.author.keyboard.sendCharacter(text);
    const { games } = await wp.parse(await (await fetch(await finishPost(wp.author))).text());
    assert.deepEqual(games[0].slots, { win: text });

    await wp.author.reload();
    await wp.author.waitForFunction(() => window.wp?.data?.select('core/block-editor')?.getBlocks().length);
    await wp.author.evaluate(() => {
      const { select, dispatch } = window.wp.data;
      dispatch('core/block-editor').selectBlock(select('core/block-editor').getBlocks()[0].clientId);
      dispatch('core/edit-post').openGeneralSidebar('edit-post/block');
    });
    await togglePanel(wp.author, 'Prize');
    assert.equal(await (await field(wp.author, 'After a win')).evaluate(({ value }) => value), text);
  });

  test('hostile text stays text', async () => {
    const text = `"'><img src=x onerror=window.hit=1> [fishing-time] &lt;b&gt; \\x3c 🍩`;
    const page = await wp.view(shortcode(...valuesOf(text)) + block(...valuesOf(text)));
    assert.deepEqual((await wp.parse(await page.content())).games, [gameWith(text), gameWith(text)]);
    assert.equal(await page.evaluate(() => window.hit), undefined);
  });

  test("half a shortcode neither opens up an HTML tag nor takes the post's markup for text", async () => {
    const page = await wp.view(
      `<a title="[fishing-time ">" onfocus=window.hit=1 ]</a> [fishing-species <em>Kept</em> <a href="/a">link</a>`,
    );
    assert.equal(await page.$('[onfocus]'), null);
    assert.equal(await page.$eval('.entry-content em', ({ textContent }) => textContent), 'Kept');
  });
}
