// Installing the plugin, and which pages load its scripts.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { isPainted } from '../support/pages.js';
import { ROOT } from '../support/site.js';
import { follow } from '../support/wordpress-admin.js';
import { block } from '../support/wordpress-content.js';

const { version } = JSON.parse(readFileSync(`${ROOT}package.json`));
const ALL_SCRIPTS = ['fishing-time', 'deep-sea', 'voyage'];
const scriptsOn = (page) =>
  page.$$eval('script[src*="/plugins/fishing-time/"]', (all) => all.map(({ src }) => src.match(/([\w-]+)\.js/)[1]));

export function installTests(wp) {
  test('installs from its zip and activates', async (t) => {
    t.diagnostic(`WordPress ${wp.site.version}`);
    const { admin } = wp;
    await admin.goto(`${wp.site.origin}/wp-admin/plugin-install.php?tab=upload`);
    await (await admin.$('#pluginzip')).uploadFile(`${ROOT}dist/fishing-time-wordpress.zip`);
    await follow(admin, '#install-plugin-submit');
    await follow(admin, 'a[href*="action=activate"]');
    const row = await admin.$eval(
      'tr.active[data-plugin="fishing-time/fishing-time.php"]',
      ({ innerText }) => innerText,
    );
    assert.ok(row.includes(`Version ${version}`), row);
  });

  for (const kind of ['classic', 'block']) {
    test(`loads its scripts only where there is a game, in a ${kind} theme`, async () => {
      await wp.site.php(`switch_theme('${wp.site.themes[kind]}');`);
      for (const [content, scripts] of [
        ['No game here.', []],
        ['[fishing-time] [fishing-time deep-sea="no" voyage="off" place="reef"]', ['fishing-time']],
        ['[fishing-time\u00a0deep_sea]', ['fishing-time', 'deep-sea']],
        [block({ 'deep-sea': true, place: 'ice' }), ALL_SCRIPTS],
      ]) {
        const page = await wp.view(content);
        assert.deepEqual(await scriptsOn(page), scripts, content);
        for (const pack of ['deep-sea', 'voyage'])
          assert.equal(Boolean(await page.$(`fishing-time > fishing-${pack}:defined`)), scripts.includes(pack));
        if (scripts.length) assert.ok(await isPainted(page));
        assert.deepEqual(page.problems, []);
        await wp.photograph(page, `${kind}-theme-${scripts.length}`);
      }
      // Some themes list posts as excerpts, and some whole.
      const list = await wp.world.open(wp.site.origin);
      assert.deepEqual(await scriptsOn(list), (await list.$('fishing-time')) ? ALL_SCRIPTS : []);
    });
  }

  test("WordPress strips the bare tag from an Author's post", async () => {
    assert.deepEqual(await wp.read('<fishing-time duration="60">Bare</fishing-time>'), { games: [], text: 'Bare' });
  });
}
