// Set SCREENSHOTS to a folder to keep pictures of the editor and the posts.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { after, before, describe, test } from 'node:test';
import { FIELD_READERS } from '../../dist/lib/config/definition.js';
import { attributeName } from '../../dist/lib/config/values.js';
import { playRound, read } from './support/browser.js';
import { isPainted, RULES, usePages } from './support/pages.js';
import { ROOT } from './support/site.js';
import { field, finishPost, follow, logIn, press, publish, startPost } from './support/wordpress-admin.js';
import { startWordPress, THEMES } from './support/wordpress.js';

const json = (path) => JSON.parse(readFileSync(ROOT + path));
const photograph = (page, name) =>
  process.env.SCREENSHOTS && page.screenshot({ path: `${process.env.SCREENSHOTS}/${name}.png` });
/** As the snippet builder writes a value. */
const encode = (text) => text.replace(/["[\]<>&]/g, (character) => `&#${character.charCodeAt(0)};`);
const shortcodeAttributes = (values) =>
  Object.entries(values)
    .map(([name, value]) => `${name}="${encode(value)}"`)
    .join(' ');
const shortcode = (settings, catches = []) =>
  `[fishing-time ${shortcodeAttributes(settings)}]${catches.map((each) => `[fishing-species ${shortcodeAttributes(each)}]`).join('')}[/fishing-time]`;
/** As the editor writes a block. */
const block = (settings, catches = []) =>
  `<!-- wp:fishing-time/game ${JSON.stringify({ settings, catches }).replace(/--|[<>&]|\\"/g, (text) => [...text.replace('\\', '')].map((each) => `\\u00${each.charCodeAt(0).toString(16)}`).join(''))} /-->`;

/** Each game's attributes and children. */
const gamesOn = (page) =>
  page.$$eval('fishing-time', (games) => {
    const attributes = (element) => Object.fromEntries([...element.attributes].map(({ name, value }) => [name, value]));
    return games.map((game) => ({
      attributes: attributes(game),
      catches: [...game.querySelectorAll('fishing-species')].map(attributes),
      slots: Object.fromEntries(
        [...game.querySelectorAll('[slot]')].map((each) => [each.slot, each.src ?? each.textContent]),
      ),
      link: game.querySelector('a')?.href ?? null,
      tags: [...game.querySelectorAll('*')].map(({ localName }) => localName).join(' '),
    }));
  });
const scriptsOn = (page) =>
  page.$$eval('script[src*="/plugins/fishing-time/"]', (all) => all.map(({ src }) => src.match(/([\w-]+)\.js/)[1]));
const textOf = (page) => page.$eval('.entry-content', ({ innerText }) => innerText);

describe('the WordPress plugin', () => {
  const world = usePages();
  let site, author, mug;
  const view = async (content) => world.open(await publish(author, content));

  before(async () => {
    site = await startWordPress();
    author = await logIn(world.browser, site, 'author');
    mug = await site.php(`
      require ABSPATH . 'wp-admin/includes/image.php';
      $image = imagecreatetruecolor(90, 90);
      imagefill($image, 0, 0, imagecolortransparent($image, 0));
      imagefilledellipse($image, 62, 45, 50, 46, 0xe0a010);
      imagefilledellipse($image, 62, 45, 30, 26, 0);
      imagefilledrectangle($image, 6, 12, 60, 80, 0xffc828);
      imagepng($image, $path = wp_upload_dir()['path'] . '/mug.png');
      $id = wp_insert_attachment(['post_title' => 'Mug', 'post_mime_type' => 'image/png'], $path);
      wp_update_attachment_metadata($id, wp_generate_attachment_metadata($id, $path));
      echo wp_get_attachment_url($id);`);
  });
  after(() => site?.stop());

  test('installs from its zip and activates', async (t) => {
    t.diagnostic(`WordPress ${site.version}`);
    const admin = await logIn(world.browser, site, 'admin');
    await admin.goto(`${site.origin}/wp-admin/plugin-install.php?tab=upload`);
    await (await admin.$('#pluginzip')).uploadFile(`${ROOT}dist/fishing-time-wordpress.zip`);
    await follow(admin, '#install-plugin-submit');
    await follow(admin, 'a[href*="action=activate"]');
    const row = await admin.$eval(
      'tr.active[data-plugin="fishing-time/fishing-time.php"]',
      ({ innerText }) => innerText,
    );
    assert.ok(row.includes(`Version ${json('package.json').version}`), row);
    await admin.browserContext().close();
  });

  test("an Author's shortcode is published from the editor and plays", async () => {
    const canvas = await startPost(author, site, 'Shortcode');
    await canvas.locator('.blocks-shortcode__textarea').click();
    await author.keyboard.sendCharacter(
      `[fishing-time ${RULES} roster="none" win_score="1" muted boat="#264" logo="${mug}" intro="Land a mug!" win="Your prize" win-link="/?prize"]
      [fishing-species name="Golden &quot;mug&quot; &#91;1&#93;" src="${mug}" points="200" cooldown="0" cap="9" strength="0"]
      [/fishing-time]`,
    );
    const page = await world.open(await finishPost(author));
    await page.$eval('fishing-time', (game) => game.scrollIntoView({ block: 'center' }));
    await photograph(page, 'shortcode-start');
    const { result, catches } = await playRound(page);
    await photograph(page, 'shortcode-result');
    assert.deepEqual([result, Object.keys(catches)], ['win', ['golden-mug-1']]);
    assert.equal(await page.evaluate(() => window.heard.find(({ type }) => type === 'catch').name), 'Golden "mug" [1]');
    assert.ok(await (await page.$('fishing-time a[href="/?prize"]')).isVisible());
    assert.ok(await isPainted(page));
    assert.deepEqual(page.problems, []);
  });

  test("an Author's block previews its settings, is published and plays", async () => {
    const canvas = await startPost(author, site, 'Fishing Time');
    const previews = (selector) => canvas.waitForSelector(`fishing-time${selector}`);
    await previews(' >>> [data-primary]');
    await (await field(author, 'Seconds in a round')).type('12');
    await (await field(author, 'Score that wins')).type('77');
    await (await field(author, 'Seed')).type('a');
    await previews('[seed="a"] >>> [part~="goal"]');
    await photograph(author, 'editor-rules');
    await press(author, 'Rules');
    await press(author, 'Look');
    await (await field(author, 'Time of day')).select('sunset');
    await press(author, 'Look');
    await author.locator('.block-editor-panel-color-gradient-settings ::-p-text(Boat)').click();
    await author.locator('.components-circular-option-picker__option[aria-label*="Secondary"]').click();
    await author.keyboard.press('Escape');
    await press(author, 'Your own catches');
    await press(author, 'Add a catch');
    await (await field(author, 'Name')).type('Mug & "saucer"');
    await press(author, 'Choose from the media library');
    await author.locator('#menu-item-browse').click();
    await author.locator('.attachment[aria-label="Mug"]').click();
    await author.locator('.media-button-select').click();
    await previews(`[theme="sunset"][style*="--fishing-time-boat"]:has([src="${mug}"]) >>> [data-primary]`);
    assert.match(await canvas.$eval('fishing-time >>> [part~="goal"]', ({ textContent }) => textContent), /77/);
    await canvas.waitForFunction(
      () => document.querySelector('fishing-time').shadowRoot.querySelector('canvas').width > 300,
    );
    assert.ok(await isPainted(canvas));
    await photograph(author, 'editor-catches');

    const page = await world.open(await finishPost(author));
    assert.deepEqual((await gamesOn(page))[0].catches, [{ name: 'Mug & "saucer"', points: '100', src: mug }]);
    assert.deepEqual([await read(page, 'duration'), await read(page, 'theme')], [12, 'sunset']);
    await page.$eval('fishing-time', (game) => game.scrollIntoView({ block: 'center' }));
    await photograph(page, 'block-start');
    const { winScore, seed } = await playRound(page);
    assert.deepEqual([winScore, seed], [77, 'a']);
    assert.deepEqual([...page.problems, ...author.problems], []);
  });

  test("the preview works in the site editor's iframe", async () => {
    await site.php(`wp_set_current_user(1); wp_insert_post([
      'post_type' => 'wp_template', 'post_name' => 'game', 'post_status' => 'publish',
      'post_content' => '<!-- wp:fishing-time/game /-->', 'tax_input' => ['wp_theme' => '${THEMES.block}'],
    ]);`);
    const admin = await logIn(world.browser, site, 'admin');
    await admin.goto(
      `${site.origin}/wp-admin/site-editor.php?postType=wp_template&postId=${THEMES.block}//game&canvas=edit`,
    );
    const canvas = await (await admin.waitForSelector('iframe[name="editor-canvas"]')).contentFrame();
    await canvas.waitForSelector('fishing-time >>> [data-primary]');
    await admin.browserContext().close();
  });

  test('takes every attribute of the element and every field of a species', async () => {
    const names = json('custom-elements.json')
      .modules.flatMap(({ declarations }) => declarations)
      .find(({ tagName }) => tagName === 'fishing-time')
      .attributes.map(({ name }) => name);
    const fields = Object.keys(FIELD_READERS).map(attributeName);
    const all = (keys, joint) =>
      Object.fromEntries(keys.map((key) => [key.replaceAll('-', joint), '/a?b={seed}&c={score}']));
    for (const joint of '-_') {
      const [game] = await gamesOn(await view(shortcode(all([...names, 'lang'], joint), [all(fields, joint)])));
      assert.deepEqual([game.attributes, game.catches], [all([...names, 'lang'], '-'), [all(fields, '-')]]);
    }
  });

  test('makes the look into custom properties', async () => {
    const look = { sky: 'fc9', water: 'rgb(0 80 120 / 90%)', boat: 'teal', font: "'Exo 2', serif", radius: '4' };
    const css = 'sky:#fc9;water:rgb(0 80 120 / 90%);boat:teal;font:"Exo 2", serif;radius:4px;';
    const games = await gamesOn(await view(shortcode(look) + block(look)));
    const style = css.replace(/\w+:/g, '--fishing-time-$&');
    assert.deepEqual(
      games.map(({ attributes }) => attributes),
      [{ style }, { style }],
    );
  });

  test('reads values as people type them', async () => {
    const game = `[fishing-time duration="60" intro="Bob's “big” day" muted end-on-win]`;
    const species = `[fishing-species name="Golden mug" src="${mug}" points="200"]`;
    const clean = `${game}${species}${species}[/fishing-time]`;
    const paragraph = (text) => `<!-- wp:paragraph --><p>${text}</p><!-- /wp:paragraph -->`;
    const [expected] = await gamesOn(await view(clean));
    assert.deepEqual(expected.attributes, { duration: '60', muted: 'true', 'end-on-win': 'true' });
    assert.deepEqual([expected.slots.intro, expected.catches[1].name], ["Bob's “big” day", 'Golden mug']);

    for (const typed of [
      clean.replace(/"(.*?)"/g, '“$1”'),
      clean.replace(/"(.*?)"/g, '”$1″'),
      clean.replace(/"(.*?)"/g, '‘$1’'),
      clean.replace(/"(.*?)"/g, '«\u00a0$1\u00a0»'),
      clean.replace(/"(.*?)"/g, '&#8220;$1&#8221;'),
      clean.replace('mug"', 'mug”').replace('"60"', '60').replace('end-on-win', 'End_On_Win'),
      clean.replaceAll(' ', '\u00a0'),
      clean.replaceAll(' ', '&nbsp;'),
      clean.replaceAll(' ', '\n'),
      clean.replaceAll('][', ']\n['),
      clean.replaceAll('][', ']\n\n['),
      clean.replaceAll(species, species.replace(']', ' /]')),
      clean.replaceAll(mug, `<a href="${mug}">${mug}</a>`),
      `${game}\n${species}\n${species}`,
      paragraph(clean.replaceAll('][', ']<br>[').replaceAll(' ', '<br>')),
      [game, species, species, '[/fishing-time]'].map(paragraph).join('\n\n'),
      `<!-- wp:shortcode -->${clean.replaceAll(' ', '\n').replaceAll('][', ']\n[')}<!-- /wp:shortcode -->`,
    ]) {
      const page = await view(typed);
      assert.deepEqual(await gamesOn(page), [expected], typed);
      assert.doesNotMatch(await textOf(page), /[[\]]/, typed);
      await page.goto('about:blank');
    }
  });

  test('reads quotes and brackets that the editor has decoded on reopening a post', async () => {
    const [intro, name] = ['Say "hi" [now [or never]]', 'Golden "mug" [1]'];
    const [game] = await gamesOn(
      await view(`[fishing-time intro="${intro}" muted][fishing-species name="${name}" points="2"][/fishing-time]`),
    );
    assert.deepEqual(
      [game.attributes, game.slots, game.catches],
      [{ muted: 'true' }, { intro }, [{ name, points: '2' }]],
    );
  });

  test('keeps two games and the text between them, with or without closing tags', async () => {
    const two = (first, second) =>
      `[fishing-time seed=a${first}\n\nBetween\n\n[fishing-time seed=b][fishing-species name=B]${second}\n\nAfter`;
    const check = async (page, content) => {
      const games = (await gamesOn(page)).map(({ attributes, catches }) => [attributes.seed, catches.length]);
      assert.deepEqual(
        games,
        [
          ['a', 0],
          ['b', 1],
        ],
        content,
      );
      assert.match(await textOf(page), /^[^[]*Between[^[]*After$/, content);
    };
    for (const first of [']', ' /]', '][/fishing-time]']) {
      for (const second of ['', '[/fishing-time]']) await check(await view(two(first, second)), two(first, second));
    }
    const template = await site.php(`echo do_shortcode('${two(']', '[/fishing-time]')}');`);
    await check(await world.visit(`<div class="entry-content">${template}</div>`), template);

    const page = await view('Type [[fishing-time]] for this: [fishing-time][/fishing-time]');
    assert.match(await textOf(page), /^Type \[fishing-time\] for this:/);
    assert.equal((await gamesOn(page)).length, 1);
  });

  test('keeps hostile text as text', async () => {
    const text = `"'><img src=x onerror=window.hit=1> [fishing-time] &lt;b&gt; \\x3c 🍩`;
    const values = (value) => [{ seed: value, intro: value, win: value, lose: value }, [{ name: value }]];
    // WordPress would strip raw markup from an Author's block before the plugin saw it.
    const page = await view(shortcode(...values(text)) + block(...values(encode(text))));
    const expected = {
      attributes: { seed: text },
      catches: [{ name: text }],
      slots: { intro: text, win: text, lose: text },
      link: null,
      tags: 'fishing-species span span span',
    };
    assert.deepEqual(await gamesOn(page), [expected, expected]);
    assert.equal(await page.evaluate(() => window.hit), undefined);
  });

  test('drops other attributes, other CSS and script addresses', async () => {
    const script = 'javascript:window.hit=1';
    const unknown = { onclick: 'window.hit=1', style: 'position:fixed', id: 'a' };
    const settings = {
      ...unknown,
      ...{
        sky: 'red;position:fixed',
        water: 'url(/a)',
        boat: 'rgb(0,0,0) url(/a)',
        accent: 'var(--a)',
        panel: 'u\\72l(/a)',
      },
      ...{ text: 'red/*', font: 'a";background:url(/a)', radius: '1px!important' },
      ...{ logo: script, 'win-link': ` JaVa\tScript:window.hit=1`, 'share-url': script, win: 'Won' },
    };
    const catches = [{ ...unknown, name: 'A', src: script }];
    const misshapen = block({ ...settings, seed: { a: 1 }, 'a onclick=window.hit=1 b': '1' }, catches);
    const expected = {
      attributes: {},
      catches: [{ name: 'A' }],
      slots: { win: 'Won' },
      link: null,
      tags: 'fishing-species span',
    };
    assert.deepEqual(await gamesOn(await view(shortcode(settings, catches) + misshapen)), [expected, expected]);

    const page = await view(`${block('a', [1, null])}<a title="[fishing-time seed='a onfocus=window.hit=1 b']">A</a>`);
    assert.equal(await page.$('[onfocus]'), null);
  });

  for (const [kind, theme] of Object.entries(THEMES)) {
    test(`loads its scripts only where there is a game, in a ${kind} theme`, async () => {
      await site.php(`switch_theme('${theme}');`);
      for (const [content, scripts] of [
        ['No game here.', []],
        ['[fishing-time] [fishing-time deep-sea="no"]', ['fishing-time']],
        ['[fishing-time\u00a0deep_sea]', ['fishing-time', 'deep-sea']],
        [block({ 'deep-sea': true }), ['fishing-time', 'deep-sea']],
      ]) {
        const page = await view(content);
        assert.deepEqual(await scriptsOn(page), scripts, content);
        assert.equal(Boolean(await page.$('fishing-time > fishing-deep-sea:defined')), scripts.length === 2);
        if (scripts.length) assert.ok(await isPainted(page));
        assert.deepEqual(page.problems, []);
        await photograph(page, `${kind}-theme-${scripts.length}`);
      }
      // Both themes list posts as excerpts.
      assert.deepEqual(await scriptsOn(await world.open(site.origin)), []);
    });
  }

  test("WordPress strips the bare tag from an Author's post", async () => {
    const page = await view('<fishing-time duration="60">Bare</fishing-time>');
    assert.deepEqual([await gamesOn(page), await scriptsOn(page), await textOf(page)], [[], [], 'Bare']);
  });

  test('leaves nothing in the PHP log', () => {
    assert.deepEqual(
      site
        .log()
        .split('\n')
        .filter((line) => /plugins\/fishing-time|Fatal|incorrectly/.test(line)),
      [],
    );
  });
});
