import assert from 'node:assert/strict';
import { test } from 'node:test';
import { verifyReplay } from '../../dist/lib/engine/index.js';
import { botRandom } from '../bots/play.js';
import { advance, clickPrimary, launch, open, read, settle } from './support/browser.js';
import { call, documentWith } from './support/pages.js';
import { needProgram } from './support/programs.js';
import { startSite } from './support/site.js';

const RULES = { duration: 60, species: [{ name: 'Mug', emoji: '☕', points: 200, seconds: 3 }] };
const ASSISTS = '{"version":1,"settings":{"reeling":"auto","oneButton":true,"halfSpeed":true}}';

for (const [name, firefoxPath] of Object.entries({ Chromium: () => '', Firefox: () => needProgram('firefox-esr') })) {
  test(`rounds played in ${name} with pauses, resizes and stalls verify in Node`, async (t) => {
    const [browser, site] = [await launch(firefoxPath()), await startSite()];
    t.after(() => (site.close(), browser.close()));
    for (const [width, assisted] of [
      [1000, false],
      [380, true],
    ]) {
      const page = await open(browser, site.add(documentWith(`<fishing-time seed="${name}"></fishing-time>`)), {
        viewport: { width, height: 700 },
      });
      if (assisted) await page.evaluate((settings) => localStorage.setItem('fishing-time:default', settings), ASSISTS);
      await page.$eval('fishing-time', (game, rules) => void Object.assign(game, rules), RULES);
      await clickPrimary(page);
      const random = botRandom(width);
      const upsets = [
        () => call(page, 'pause').then(() => call(page, 'resume')),
        () =>
          page
            .$eval('fishing-time', (game, px) => void (game.style.width = `${px}px`), 250 + random() * 100)
            .then(() => settle(page)),
        () => page.evaluate(() => window.frameAfter(30_000)),
      ];
      for (let turn = 0; (await read(page, 'state')) === 'playing'; turn++) {
        if (turn % 25 === 24) await upsets[turn % 3]();
        if (random() < 0.3) await page.keyboard[random() < 0.5 ? 'down' : 'up'](random() < 0.5 ? 'a' : 'd');
        await page.keyboard.press(' ');
        await advance(page, (assisted ? 30 : 6) + Math.floor(random() * 9));
      }
      const over = await page.evaluate(() => window.heard.find(({ type }) => type === 'gameover'));
      assert.deepEqual([Object.keys(over.catches).length > 1, over.assisted], [true, assisted]);
      const verdict = verifyReplay(over.replay, { ...RULES, seed: over.seed });
      assert.equal(verdict.ok, true, verdict.reason);
      for (const name of ['result', 'score', 'catches', 'stars', 'field'])
        assert.deepEqual(verdict[name], over[name], name);
    }
  });
}
