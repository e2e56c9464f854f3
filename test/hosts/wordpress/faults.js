// What the block's panel says of values that would be refused.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import {
  canvasOf,
  draftOf,
  editBlock,
  field,
  fill,
  pickColour,
  press,
  togglePanel,
} from '../support/wordpress-block.js';
import { block } from '../support/wordpress-content.js';

/** A field's label, a value that is refused, how its message starts, and a value that is taken. */
const PANELS = {
  'Your own catches': [
    ['Name', '', 'name is missing', 'Mug'],
    ['Picture', '', 'src or emoji is missing', '/favicon.ico'],
    ['Points', '2.5', 'points="2.5" should be a whole number', '1,000'],
    ['Name', 'a'.repeat(61), `name="${'a'.repeat(60)}…" should be text of up to 60`, 'Mug'],
    ['Size in pixels', 'big', 'size="big" should be a number from 1 to 600', '90x60'],
  ],
  'Logo and pictures': [
    ['Logo', 'ftp://a/b.png', 'logo should be a web address', ''],
    ['Mascot in the boat', 'ftp://a/b.png', 'mascot-src should be a web address', ''],
    ['Backdrop', 'ftp://a/b.png', 'backdrop-src should be a web address', ''],
  ],
  Prize: [
    ['Score that wins', 'lots', 'win-score="lots" should be a whole number', '50'],
    ['Score that wins', '900000', 'win-score="900000" cannot be reached', '50'],
    ['Link after a win', 'javascript:1', 'win-link should be a web address', 'mailto:a@example.com'],
    ['Scores for two and three stars', '800', 'stars="800" should be two rising whole numbers', '80 120'],
    ['Scores for two and three stars', '40 90', 'stars="40 90" should be above win-score="50"', '80 120'],
    ['Link after two stars', 'javascript:1', 'win-2-link should be a web address', '/two'],
    ['Link after three stars', 'javascript:1', 'win-3-link should be a web address', '/three'],
  ],
  'Place and look': [
    ['Font', '"Open', 'font=""Open" should be a CSS font-family', 'Exo 2'],
    ['Corner radius in pixels', '-4', 'radius="-4" should be a CSS border-radius', '4'],
  ],
  'Rules and voyage': [
    ['Seconds in a round', '2', 'duration="2" should be 5 to 3600 seconds', '1:30'],
    ['Idle seconds before a reset', 'soon', 'idle-reset="soon" should be 0 to 86400 seconds', '2 min'],
  ],
  Advanced: [
    ['Profile', 'phone', 'profile="phone" should be one of auto, desktop, mobile', 'mobile'],
    ['Messages', '{"paly":"Go"}', 'Skipped messages.paly: there is no such text', '{"play":"Go"}'],
  ],
};

/** Types over a field, and returns the message that then describes it. */
async function messageFor(page, label, text) {
  const input = await fill(page, label, text);
  return input.evaluate(async (element) => {
    await new Promise(requestAnimationFrame);
    const help = document.getElementById(element.getAttribute('aria-describedby'));
    return element.ariaInvalid === 'true' ? help.querySelector('.fishing-time-fault').textContent : '';
  });
}

export function faultTests(wp) {
  test("the block shows the game's message beside a refused value, until it is mended", async () => {
    const page = wp.author;
    await editBlock(wp);
    for (const [panel, rows] of Object.entries(PANELS)) {
      await (panel === 'Your own catches' ? press(page, 'Add a catch') : togglePanel(page, panel));
      for (const [label, refused, message, taken] of rows) {
        assert.equal((await messageFor(page, label, refused)).slice(0, message.length), message);
        assert.equal(await messageFor(page, label, taken), '', label);
      }
    }
    assert.deepEqual(page.problems, []);
  });

  test('"Reset all" clears every colour and nothing else, and with them the message of a refused one', async () => {
    const page = wp.author;
    const panel = '.block-editor-panel-color-gradient-settings';
    await editBlock(wp, block({ seed: 'a', sky: 'var(--theme-blue)', water: '#123', text: '#456' }));
    await pickColour(page, 'Boat');
    const message = await page.$eval(`${panel} .fishing-time-fault`, ({ textContent }) => textContent);
    assert.equal(message, 'sky="var(--theme-blue)" should be a CSS color, without var().');
    await wp.photograph(page, 'fault-colour');
    await page.locator(`${panel} .components-dropdown-menu__toggle`).click();
    await page.locator('[role="menuitem"]::-p-text(Reset all), [role="menuitem"] ::-p-text(Reset all)').click();
    await page.waitForSelector('.fishing-time-fault', { hidden: true });
    assert.equal(await draftOf(page), block({ seed: 'a' }));
  });

  test('every fault is listed above the game, with where to mend it', async () => {
    await editBlock(wp, block({ sky: 'bluish', duration: '2', profile: 'phone' }, [{ emoji: '🍩', points: '5' }]));
    const canvas = await canvasOf(wp.author);
    const list = await canvas.waitForSelector('.fishing-time-faults', { visible: true });
    assert.deepEqual((await list.evaluate(({ innerText }) => innerText.replace(/ should.*/g, ''))).split('\n'), [
      'Catch 1: name is missing.',
      'Colours: sky="bluish"',
      'Rules and voyage: duration="2"',
      'Advanced: profile="phone"',
    ]);
    await wp.photograph(wp.author, 'fault-list');
    await editBlock(wp);
    assert.equal(await canvas.$('.fishing-time-faults'), null);
  });

  test('a closed panel is marked while it holds a refused value', async () => {
    const page = wp.author;
    const texts = (selector) => page.$$eval(selector, (all) => all.map(({ textContent }) => textContent));
    await editBlock(wp, block({ roster: 'tuna whale', place: 'moon' }));
    assert.deepEqual(await texts('h2:has(.fishing-time-mark)'), ['Built-in fish Check', 'Place and look Check']);
    await wp.photograph(page, 'fault-marks');
    await togglePanel(page, 'Built-in fish');
    await togglePanel(page, 'Place and look');
    const [roster, place] = await texts('.fishing-time-fault');
    assert.match(roster, /^roster="tuna whale" should be classic, none, or a list/);
    assert.equal(place, 'place="moon" should be one of reef, kelp, ice, abyss.');
    await (await field(page, 'Place')).select('');
    await press(page, 'None');
    assert.match((await texts('.fishing-time-fault')).join(), /^The roster is empty/);
    await press(page, 'All');
    assert.deepEqual(await texts('.fishing-time-mark, .fishing-time-fault'), []);
  });
}
