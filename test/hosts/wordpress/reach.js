// The block's fish, pictures, places and prizes, and the posts of the first release.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { playRound, read } from '../support/browser.js';
import {
  canvasOf,
  draftOf,
  editBlock,
  field,
  fill,
  pickMug,
  press,
  selectedBlock,
  togglePanel,
} from '../support/wordpress-block.js';
import { block } from '../support/wordpress-content.js';

/** As version 0.1.0 saved it. */
const RELEASED = String.raw`<!-- wp:fishing-time/game {"settings":{"duration":"60","muted":true,"deep-sea":true,"roster":"Tuna, crab","lang":"pt-BR","win":"Fish \u0026amp; chips","win-link":"/offer","messages":"{\u0022title\u0022: \u0022Mine\u0022}"},"catches":[{"points":"100","name":"Ring","emoji":"🍩"}]} /-->`;

const checkbox = (page, name) => page.waitForSelector(`::-p-aria([name="${name}"][role="checkbox"])`);
const ticked = (page) =>
  page.$$eval('.fishing-time-fish :checked', (all) => all.map((box) => box.labels[0].textContent));

export function reachTests(wp) {
  test('a block from the first release opens unchanged, and renders as it did', async () => {
    await editBlock(wp, RELEASED);
    await togglePanel(wp.author, 'Built-in fish');
    assert.deepEqual(await ticked(wp.author), ['Tuna 250', 'Crab 1000']);
    assert.equal(await wp.author.$('.fishing-time-mark'), null);
    assert.equal(await draftOf(wp.author), RELEASED);
    assert.deepEqual(await wp.games(RELEASED), [
      {
        attributes: {
          duration: '60',
          muted: 'true',
          roster: 'Tuna, crab',
          lang: 'pt-BR',
          messages: '{"title": "Mine"}',
        },
        catches: [{ points: '100', name: 'Ring', emoji: '🍩' }],
        slots: { win: 'Fish & chips' },
        link: '/offer',
        tags: 'fishing-species span a fishing-deep-sea',
      },
    ]);
  });

  test('built-in fish are checkboxes with pictures, which follow the place', async () => {
    const page = wp.author;
    const roster = async () => (await selectedBlock(page)).settings.roster;
    await editBlock(wp);
    await togglePanel(page, 'Built-in fish');
    const pictures = await page.$$eval('.fishing-time-fish canvas', (all) => all.map((each) => each.toDataURL()));
    assert.equal(new Set(pictures).size, 16);
    await (await checkbox(page, 'Tuna 250')).press('Space');
    await (await checkbox(page, 'Crab 1000')).click();
    assert.equal(await roster(), 'classic -tuna -crab');
    await wp.photograph(page, 'editor-fish');

    await togglePanel(page, 'Place and look');
    await (await field(page, 'Place')).select('ice');
    await (await checkbox(page, 'Crab 1000')).press('Space');
    assert.equal(await roster(), 'classic -tuna');
    // Not by its position, which moves while the sidebar scrolls to the panel that was opened.
    await page.$eval('.fishing-time-shoal ::-p-text(Herring)', (name) => name.click());
    assert.equal(await roster(), 'classic -tuna -herring');
    await wp.photograph(page, 'editor-fish-ice');
    await press(page, 'None');
    await (await checkbox(page, 'Crab 1000')).press('Space');
    assert.deepEqual(await ticked(page), ['Crab 1000']);
  });

  test('the voyage that a place offers can be switched off', async () => {
    const { author } = wp;
    await editBlock(wp, block({ place: 'ice' }));
    await togglePanel(author, 'Rules and voyage');
    const tick = await checkbox(author, 'Offer the voyage');
    const isTicked = () => tick.evaluate(({ checked }) => checked);
    assert.equal(await isTicked(), true);
    await tick.press('Space');
    assert.deepEqual([await isTicked(), (await selectedBlock(author)).settings.voyage], [false, 'off']);

    const page = await wp.view(await draftOf(author));
    assert.ok(await page.$('fishing-time > fishing-places:defined'));
    assert.equal(await page.$('::-p-aria([name="Voyage"][role="button"])'), null);
    assert.deepEqual([await read(page, 'place'), page.problems], ['ice', []]);
  });

  test("the block's pictures, voyage and tiers of prize reach the player", async () => {
    const { author } = wp;
    const mug = { name: 'Mug', src: wp.mug, points: '200', cooldown: '0', cap: '9', strength: '0' };
    await editBlock(
      wp,
      block({ seed: 'a', duration: '12', profile: 'desktop', roster: 'none', 'win-score': '1' }, [mug]),
    );
    for (const panel of ['Logo and pictures', 'Prize', 'Rules and voyage']) await togglePanel(author, panel);
    for (const label of ['Mascot in the boat', 'Backdrop']) await pickMug(author, label);
    await wp.photograph(author, 'editor-pictures');
    await (await checkbox(author, 'Offer the voyage')).press('Space');
    for (const [label, text] of Object.entries({
      'Idle seconds before a reset': '1 min',
      'Scores for two and three stars': '100 9000',
      'After two stars': 'Silver',
      'Link after two stars': '/?silver',
      'Link after three stars': '/?gold',
    }))
      await fill(author, label, text);
    const canvas = await canvasOf(author);
    await canvas.waitForSelector('fishing-time[mascot-src][backdrop-src] > fishing-voyage:defined');
    await wp.photograph(author, 'editor-prize');

    const page = await wp.view(await draftOf(author));
    const settings = await Promise.all(['mascotSrc', 'backdropSrc', 'idleReset'].map((name) => read(page, name)));
    assert.deepEqual(settings, [wp.mug, wp.mug, 60]);
    assert.ok(await page.$('::-p-aria([name="Voyage"][role="button"])'));
    assert.equal(await read(page, 'textContent', '[slot="win-3"] [href="/?gold"]'), '/?gold');
    await page.$eval('fishing-time', (game) => game.scrollIntoView({ block: 'center' }));
    assert.equal((await playRound(page)).stars, 2);
    const shown = await page.$$eval('fishing-time a', (all) =>
      all.filter((a) => a.checkVisibility()).map((a) => a.text + a.search),
    );
    assert.deepEqual(shown, ['Silver?silver']);
    assert.deepEqual([...page.problems, ...author.problems], []);
  });
}
