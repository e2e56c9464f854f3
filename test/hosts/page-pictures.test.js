import assert from 'node:assert/strict';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { test } from 'node:test';
import { playRound, sleep } from './support/browser.js';
import { call, usePages } from './support/pages.js';
import { ROOT } from './support/site.js';

const { visit } = usePages();

for (const file of ['demo/app/icon-192.png', 'docs/screenshot.jpg']) {
  test(`a slow picture from another origin without CORS holds up nothing, and shows when it comes: ${file}`, async (t) => {
    const waiting = [];
    const server = createServer((_, response) => waiting.push(response));
    await once(server.listen(0, '127.0.0.1'), 'listening');
    t.after(() => (server.closeAllConnections(), server.close()));
    const page = await visit('<fishing-time roster="none" seed="a" duration="20" win-score="9"></fishing-time>');
    const src = `http://127.0.0.1:${server.address().port}/picture`;
    await page.$eval('fishing-time', (game, mug) => void (game.species = [mug]), { name: 'Mug', points: 9, src });
    const poster = async () => {
      await call(page, 'reset');
      await sleep(800);
      return page.screenshot({ encoding: 'base64', clip: { x: 20, y: 200, width: 250, height: 300 } });
    };

    const { catches } = await playRound(page);
    const standIn = await poster();
    assert.ok(catches.mug > 0 && standIn === (await poster()));
    assert.equal(waiting.length, 1);
    waiting[0].end(readFileSync(ROOT + file));
    assert.ok(standIn !== (await poster()));
    assert.deepEqual([(await playRound(page)).catches, page.problems], [catches, []]);
  });
}
