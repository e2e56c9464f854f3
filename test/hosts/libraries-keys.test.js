import assert from 'node:assert/strict';
import { test } from 'node:test';
import { read, settle } from './support/browser.js';
import { DESKTOP, DIALOGS, disturbed, hand, own, rest, visitLibrary } from './support/libraries.js';
import { usePages } from './support/pages.js';

const world = usePages();

/** Runs in the page: a name for what has the focus, once every trap has had its turn. */
async function focused() {
  await new Promise((resolve) => setTimeout(resolve));
  const element = document.activeElement.shadowRoot?.activeElement ?? document.activeElement;
  return element.id || element.part[1] || element.name || element.localName;
}

/** Where so many presses of Tab go from the Close button. */
async function walk(page, presses, backwards) {
  await page.focus('#close');
  const stops = [];
  if (backwards) await page.keyboard.down('Shift');
  while (stops.length < presses) {
    await page.keyboard.press('Tab');
    stops.push(await page.evaluate(focused));
  }
  await page.keyboard.up('Shift');
  return stops;
}

for (const name of DIALOGS) {
  test(`${name}: Tab goes through the game and the dialog, both ways`, async () => {
    const page = await visitLibrary(world, name, { viewport: DESKTOP });
    for (const screen of ['start', 'settings']) {
      if (screen !== 'start') await hand(page).press(`[data-command=${screen}]`);
      const stops = await page.$$eval(own('[tabindex="0"]:not([type=radio]:not(:checked))'), (controls) =>
        controls.map(({ part, name }) => part[1] || name),
      );
      assert.ok(stops.includes(screen === 'start' ? 'start' : 'volume'));
      assert.deepEqual(await walk(page, stops.length + 1), [...stops, 'close']);
      // This trap puts an escaping focus back where it entered the game, so only Tab leads on to Close.
      const backwards = [...stops.toReversed(), name === 'focus-trap' ? stops.at(-1) : 'close'];
      assert.deepEqual(await walk(page, backwards.length, true), backwards);
    }
  });

  test(`${name}: Escape pauses a round, and only then closes the dialog`, async () => {
    const page = await visitLibrary(world, name, { viewport: DESKTOP });
    await hand(page).press('[data-primary]');
    await page.keyboard.press('Escape');
    await rest(page);
    assert.deepEqual([await read(page, 'state'), await disturbed(page)], ['paused', false]);
    await page.keyboard.press('Escape');
    await settle(page);
    assert.equal(await disturbed(page), true);
  });
}
