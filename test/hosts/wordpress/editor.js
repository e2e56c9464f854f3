// From the editor to a played round.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { playRound, read } from '../support/browser.js';
import { isPainted, RULES } from '../support/pages.js';
import { field, finishPost, logIn, pickColour, press, startPost } from '../support/wordpress-admin.js';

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
    await (await field(wp.author, 'Seconds in a round')).type('12');
    await (await field(wp.author, 'Score that wins')).type('77');
    await (await field(wp.author, 'Seed')).type('a');
    await previews('[seed="a"] >>> [part~="goal"]');
    await wp.photograph(wp.author, 'editor-rules');
    await press(wp.author, 'Rules');
    await press(wp.author, 'Look');
    await (await field(wp.author, 'Time of day')).select('sunset');
    await press(wp.author, 'Look');
    await pickColour(wp.author, 'Boat');
    await press(wp.author, 'Your own catches');
    await press(wp.author, 'Add a catch');
    await (await field(wp.author, 'Name')).type('Mug & "saucer"');
    await press(wp.author, 'Choose from the media library');
    await wp.author.locator('#menu-item-browse').click();
    await wp.author.locator('.attachment[aria-label="Mug"]').click();
    await wp.author.locator('.media-button-select').click();
    await previews(`[theme="sunset"][style*="--fishing-time-boat"]:has([src="${wp.mug}"]) >>> [data-primary]`);
    assert.match(await canvas.$eval('fishing-time >>> [part~="goal"]', ({ textContent }) => textContent), /77/);
    await canvas.waitForFunction(
      () => document.querySelector('fishing-time').shadowRoot.querySelector('canvas').width > 300,
    );
    assert.ok(await isPainted(canvas));
    await wp.photograph(wp.author, 'editor-catches');

    const page = await wp.world.open(await finishPost(wp.author));
    assert.deepEqual((await wp.parse(await page.content())).games[0].catches, [
      { name: 'Mug & "saucer"', points: '100', src: wp.mug },
    ]);
    assert.deepEqual([await read(page, 'duration'), await read(page, 'theme')], [12, 'sunset']);
    await page.$eval('fishing-time', (game) => game.scrollIntoView({ block: 'center' }));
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
    const admin = await logIn(wp.world.browser, wp.site, 'admin');
    await admin.goto(
      `${wp.site.origin}/wp-admin/site-editor.php?postType=wp_template&postId=${wp.site.themes.block}//game&canvas=edit`,
    );
    const canvas = await (await admin.waitForSelector('iframe[name="editor-canvas"]')).contentFrame();
    await canvas.waitForSelector('fishing-time >>> [data-primary]');
    await admin.browserContext().close();
  });
}
