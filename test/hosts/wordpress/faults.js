// What the block's panel says of values that would be refused.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { field, pickColour, press, startPost } from '../support/wordpress-admin.js';

/** A field's label, a value that is refused, how its message starts, and a value that is taken. */
const PANELS = {
  Rules: [
    ['Seconds in a round', '2', 'duration="2" should be 5 to 3600 seconds', '1:30'],
    ['Score that wins', 'lots', 'win-score="lots" should be a whole number', '50'],
    ['Score that wins', '900000', 'win-score="900000" cannot be reached', '50'],
    ['Built-in catches', 'tuna whale', 'roster="tuna whale" should be classic, none, or a list', 'tuna'],
    ['Built-in catches', 'none', 'The roster is empty', ''],
  ],
  Look: [
    ['Font', '"Open', 'font=""Open" should be a CSS font-family', 'Exo 2'],
    ['Corner radius in pixels', '-4', 'radius="-4" should be a CSS border-radius', '4'],
    ['Logo', 'ftp://a/b.png', 'logo should be a web address', ''],
  ],
  Words: [['Link after a win', 'javascript:1', 'win-link should be a web address', 'mailto:a@example.com']],
  'More settings': [
    ['profile', 'phone', 'profile="phone" should be one of auto, desktop, mobile', 'mobile'],
    ['place', 'moon', 'place="moon" should be one of reef', 'Reef'],
    ['messages', '{"paly":"Go"}', 'Skipped messages.paly: there is no such text', '{"play":"Go"}'],
  ],
  'Your own catches': [
    ['Name', '', 'name is missing', 'Mug'],
    ['Picture', '', 'src or emoji is missing', '/favicon.ico'],
    ['Points', '2.5', 'points="2.5" should be a whole number', '1,000'],
    ['Name', 'a'.repeat(61), `name="${'a'.repeat(60)}…" should be text of up to 60`, 'Mug'],
  ],
};

/** Types over a field, and returns the message that then describes it. */
async function messageFor(page, label, text) {
  const input = await field(page, label);
  await input.evaluate((element) => (element.focus(), element.select()));
  await (text ? page.keyboard.sendCharacter(text) : page.keyboard.press('Backspace'));
  return input.evaluate(async (element) => {
    await new Promise(requestAnimationFrame);
    const help = document.getElementById(element.getAttribute('aria-describedby'));
    return element.ariaInvalid === 'true' ? help.querySelector('.fishing-time-fault').textContent : '';
  });
}

export function faultTests(wp) {
  test("the block shows the game's message beside a refused value, until it is mended", async () => {
    const page = wp.author;
    await startPost(page, wp.site, 'Fishing Time');
    for (const [panel, rows] of Object.entries(PANELS)) {
      if (panel !== 'Rules') await press(page, panel);
      if (panel === 'Your own catches') await press(page, 'Add a catch');
      for (const [label, refused, message, taken] of rows) {
        assert.equal((await messageFor(page, label, refused)).slice(0, message.length), message);
        await wp.photograph(page, `fault-${label}`);
        assert.equal(await messageFor(page, label, taken), '', label);
      }
      await press(page, panel);
    }
    assert.deepEqual(page.problems, []);
  });

  test('"Reset all" clears every colour and nothing else, and with them the message of a refused one', async () => {
    const page = wp.author;
    const panel = '.block-editor-panel-color-gradient-settings';
    await startPost(page, wp.site, 'Fishing Time');
    await field(page, 'Seed');
    await page.evaluate(() => {
      const id = window.wp.data.select('core/block-editor').getSelectedBlockClientId();
      const settings = { seed: 'a', sky: 'var(--theme-blue)', water: '#123', text: '#456' };
      window.wp.data.dispatch('core/block-editor').updateBlockAttributes(id, { settings });
    });
    await pickColour(page, 'Boat');
    const message = await page.$eval(`${panel} .fishing-time-fault`, ({ textContent }) => textContent);
    assert.equal(message, 'sky="var(--theme-blue)" should be a CSS color, without var().');
    await wp.photograph(page, 'fault-colour');
    await page.locator(`${panel} .components-dropdown-menu__toggle`).click();
    await page.locator('[role="menuitem"]::-p-text(Reset all), [role="menuitem"] ::-p-text(Reset all)').click();
    await page.waitForSelector('.fishing-time-fault', { hidden: true });
    const content = await page.evaluate(() => window.wp.data.select('core/editor').getEditedPostContent());
    assert.equal(content, '<!-- wp:fishing-time/game {"settings":{"seed":"a"}} /-->');
  });
}
