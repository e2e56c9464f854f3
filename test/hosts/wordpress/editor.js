// From the editor to a played round.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { playRound, read } from '../support/browser.js';
import { isPainted, RULES } from '../support/pages.js';
import { finishPost, startPost } from '../support/wordpress-admin.js';
import { field, fill, pickColour, pickMug, press, togglePanel } from '../support/wordpress-block.js';

export function editorTests(wp) {
  test("an Author's shortcode is published from the editor and plays", async () => {
    const canvas = await startPost(wp.author, wp.site, 'Shortcode');
    await canvas.locator('.blocks-shortcode__textarea').click();
    await wp.author.keyboard.sendCharacter(
      `[fishing-time ${RULES} roster="none" win_score="1" muted boat="#264" logo="${wp.mug}" intro="Land a mug!" win="Your prize" win-link="/?prize"]
      [fishing-species name="Golden &quot;mug&quot; &#91;1&#93;" src="${wp.mug}" points="200" cooldown="0" cap="9" strength="0"]
      [/fishing-time]`,
    );
    const page = await wp.world.open(await finishPost(wp.author));
    await page.$eval('fishing-time', (game) => game.scrollIntoView({ block: 'center' }));
    await wp.photograph(page, 'shortcode-start');
    const { result, catches } = await playRound(page);
    await wp.photograph(page, 'shortcode-result');
    assert.deepEqual([result, Object.keys(catches)], ['win', ['golden-mug-1']]);
    assert.equal(await page.evaluate(() => window.heard.find(({ type }) => type === 'catch').name), 'Golden "mug" [1]');
    assert.ok(await (await page.$('fishing-time a[href="/?prize"]')).isVisible());
    assert.ok(await isPainted(page));
    assert.deepEqual(page.problems, []);
  });

  test("an Author's block previews its settings, is published and plays", async () => {
    const canvas = await startPost(wp.author, wp.site, 'Fishing Time');
    const previews = (selector) => canvas.waitForSelector(`fishing-time${selector}`);
    await previews(' >>> [data-primary]');
    await press(wp.author, 'Add a catch');
    await (await field(wp.author, 'Name')).type('Mug & "saucer"');
    await pickMug(wp.author, 'Picture');
    await (await field(wp.author, 'Rarity')).select('rare');
    await fill(wp.author, 'Size in pixels', '120x60');
    await wp.photograph(wp.author, 'editor-catch');
    await pickColour(wp.author, 'Boat');
    for (const [panel, label, text] of [
      ['Title and words', 'Title of the game', 'Mug Hunt'],
      ['Prize', 'Score that wins', '77'],
      ['Rules and voyage', 'Seconds in a round', '12'],
      ['Advanced', 'Seed', 'a'],
    ]) {
      await togglePanel(wp.author, panel);
      await fill(wp.author, label, text);
    }
    await previews('[seed="a"] >>> [part~="goal"]');
    await togglePanel(wp.author, 'Place and look');
    await (await field(wp.author, 'Time of day')).select('sunset');
    await previews(`[theme="sunset"][style*="--fishing-time-boat"]:has([src="${wp.mug}"]) >>> [data-primary]`);
    assert.match(await canvas.$eval('fishing-time >>> [part~="goal"]', ({ textContent }) => textContent), /77/);
    await canvas.waitForFunction(
      () => document.querySelector('fishing-time').shadowRoot.querySelector('canvas').width > 300,
    );
    assert.ok(await isPainted(canvas));
    await wp.photograph(wp.author, 'editor-preview');

    const page = await wp.world.open(await finishPost(wp.author));
    assert.deepEqual((await wp.parse(await page.content())).games[0].catches, [
      { name: 'Mug & "saucer"', points: '100', src: wp.mug, rarity: 'rare', size: '120x60' },
    ]);
    assert.deepEqual([await read(page, 'duration'), await read(page, 'theme')], [12, 'sunset']);
    await page.$eval('fishing-time', (game) => game.scrollIntoView({ block: 'center' }));
    assert.equal(await read(page, 'textContent', 'fishing-time >>> [part~="title"]'), 'Mug Hunt');
    await wp.photograph(page, 'block-start');
    const { winScore, seed } = await playRound(page);
    assert.deepEqual([winScore, seed], [77, 'a']);
    assert.deepEqual([...page.problems, ...wp.author.problems], []);
  });

  test("the preview works in the site editor's iframe", async () => {
    await wp.site.php(`wp_set_current_user(1); wp_insert_post([
      'post_type' => 'wp_template', 'post_name' => 'game', 'post_status' => 'publish',
      'post_content' => '<!-- wp:fishing-time/game /-->', 'tax_input' => ['wp_theme' => '${wp.site.themes.block}'],
    ]);`);
    const { admin } = wp;
    await admin.goto(
      `${wp.site.origin}/wp-admin/site-editor.php?postType=wp_template&postId=${wp.site.themes.block}//game&canvas=edit`,
    );
    const canvas = await (await admin.waitForSelector('iframe[name="editor-canvas"]')).contentFrame();
    await canvas.waitForSelector('fishing-time >>> [data-primary]');
    await admin.goto('about:blank');
  });
}
