import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { describe, test } from 'node:test';
import { clickPrimary, read } from '../support/browser.js';
import { call, documentWith, usePages } from '../support/pages.js';
import { badGateway, loseReply, shown, win } from '../support/prize-player.js';
import { ROUND, serve } from '../support/prize.js';

const CODE = /FISH-\w{10}/;
const viewport = { width: 480, height: 700 };
const guide = readFileSync(new URL('../../../docs/prizes.md', import.meta.url), 'utf8');
const snippet = documentWith(guide.match(/```html\n(.*?)```/s)[1], '<meta charset="utf-8">');

describe('in a browser', () => {
  const world = usePages();

  for (const [name, path] of Object.entries({ 'the page': '/', "the docs' snippet": '/snippet' })) {
    async function visit(t, changes, faults) {
      const site = await serve(t, changes);
      site.faults = {
        '/snippet': (_, response) => response.setHeader('content-type', 'text/html').end(snippet),
        ...faults,
      };
      return [await world.open(site.origin + path, { viewport }), site];
    }

    test(`${name} keeps a win through no network, a 502, a lost reply and reloads`, async (t) => {
      const [page, site] = await visit(t);
      const stored = async () =>
        (await site.db.query('SELECT coupon FROM claims WHERE campaign = $1', [site.campaign.id])).rows;
      await win(page, site, () => page.setOfflineMode(true));
      await shown(page, '#codes', /keep trying/);

      site.faults['/claim'] = badGateway;
      await Promise.all([page.waitForResponse((response) => response.status() === 502), page.setOfflineMode(false)]);
      assert.match(await read(page, 'innerText', '#codes'), /keep trying/);

      site.faults['/claim'] = loseReply;
      await page.reload();
      await shown(page, '#codes', /keep trying/);
      const spent = await stored();

      delete site.faults['/claim'];
      const coupon = await shown(page, '#codes', CODE);
      assert.deepEqual([spent, await stored()], [[{ coupon }], [{ coupon }]]);

      site.faults['/claim'] = badGateway;
      await page.reload();
      assert.equal(await shown(page, '#codes', CODE), coupon);
    });

    test(`${name} outlasts a failure of /rules, and the game says why it is closed`, async (t) => {
      const [page, site] = await visit(t, { opens: '2030-07-01', timeZone: 'UTC' }, { '/rules': badGateway });
      await shown(page, 'body', path === '/' ? /Trying again/ : /Loading the game/);
      delete site.faults['/rules'];
      await page.waitForSelector('fishing-time:not([hidden])');
      await clickPrimary(page);
      assert.doesNotMatch(await read(page, 'innerText', 'body'), /Trying again|Loading the game/);
      await page.waitForFunction(
        () => /opens on 1 July 2030/.test(document.querySelector('fishing-time').shadowRoot.textContent),
        { polling: 50 },
      );
      assert.equal(await read(page, 'state'), 'ready');
    });
  }

  test('codes outlast the result screen, new rules are picked up, and a nickname stays text', async (t) => {
    const site = await serve(t);
    const page = await world.open(site.origin, { viewport });
    await win(page, site);
    const first = await shown(page, '#prize', CODE);
    await call(page, 'reset');
    await site.restart({ round: { ...ROUND, winScore: 4 } });
    await win(page, site);
    assert.match(await shown(page, '#codes', /FISH[^]*FISH.*/), new RegExp(`${first}$`));
    await page.type('#nickname', '<i>Zoë</i> & co\n');
    await shown(page, '#board', /<i>Zoë<\/i> & co/);
    assert.deepEqual([await page.$('#board i'), page.problems], [null, []]);
  });

  test('the page waits for the script of a place, offers no voyage, and wins a round that ends on its win', async (t) => {
    const round = { rulesVersion: 2, duration: 120, winScore: 5, endOnWin: 'yes', place: 'Kelp' };
    const site = await serve(t, { round });
    site.faults['/voyage.js'] = badGateway;
    const page = await world.open(site.origin, { viewport });
    await shown(page, 'body', /Trying again/);
    delete site.faults['/voyage.js'];
    await page.waitForSelector('fishing-time:not([hidden])');
    const buttons = await page.$$eval('fishing-time >>> button', (all) => all.map((each) => each.textContent).join());
    assert.match(buttons, /Play/);
    assert.doesNotMatch(buttons, /Voyage/);
    await win(page, site);
    await shown(page, '#codes', CODE);
    assert.deepEqual([await read(page, 'place'), (await read(page, 'timeLeft')) > 0], ['kelp', true]);

    await call(page, 'reset');
    await site.restart({ round: ROUND });
    await win(page, site);
    await shown(page, '#codes', /FISH[^]*FISH/);
    assert.deepEqual([await read(page, 'place'), await read(page, 'endOnWin')], ['reef', false]);
  });

  test('a browser that keeps nothing still gets its code, and is told to copy it', async (t) => {
    const site = await serve(t);
    const before = () =>
      Object.defineProperty(window, 'localStorage', {
        get() {
          throw new DOMException('Blocked', 'SecurityError');
        },
      });
    const page = await world.open(site.origin, { viewport, before });
    await win(page, site);
    await shown(page, '#codes', CODE);
    assert.match(await read(page, 'innerText', 'body'), /Copy yours/);
  });
});
