// What shows where the game does not run.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { settle } from '../support/browser.js';
import { publish } from '../support/wordpress-admin.js';
import { block, paragraph, shortcode, shortcodeBlock } from '../support/wordpress-content.js';

const SECRETS = {
  ...{ intro: 'Secret intro', win: 'Secret code', 'win-link': '/secret', lose: 'Secret loss' },
  ...{ 'win-2': 'Secret two', 'win-2-link': '/secret-2', 'win-3': 'Secret three', 'win-3-link': '/secret-3' },
};
/** Phones upright and on their side, columns on both sides of 520 px, and a desktop. */
const VIEWPORTS = ['320x900', '390x500', '560x1000', '600x1000', '680x1000', '844x330', '1400x900'];

/** Runs in the page before its scripts: the game's script finds itself there already, until `arrive()`. */
function holdScript() {
  customElements.get = () => true;
  window.arrive = () => {
    delete customElements.get;
    const { src } = document.querySelector('#fishing-time-js');
    document.head.append(Object.assign(document.createElement('script'), { src }));
    return customElements.whenDefined('fishing-time').then(() => {});
  };
}

async function layouts(page) {
  const found = {};
  for (const size of VIEWPORTS) {
    const [width, height] = size.split('x').map(Number);
    await page.setViewport({ width, height });
    found[size] = await page.$$eval('fishing-time, .entry-content > :last-child', (all) =>
      all.map(({ offsetLeft, offsetTop, offsetWidth, offsetHeight }) =>
        [offsetLeft, offsetTop, offsetWidth, offsetHeight].join(),
      ),
    );
  }
  return found;
}

export function absenceTests(wp) {
  for (const kind of ['classic', 'block']) {
    test(`until the script arrives, a ${kind} theme shows no slotted text and has the game's space`, async () => {
      await wp.site.php(`switch_theme('${wp.site.themes[kind]}');`);
      const game = shortcode({ ...SECRETS, logo: wp.mug });
      const narrow = `<div style="width:250px">${block(SECRETS)}</div>`;
      const content = [block(SECRETS), shortcodeBlock(game), paragraph(`Play ${game} now`), narrow, paragraph('After')];
      const page = await wp.view(content.join('\n\n'), { before: holdScript });
      await page.evaluate(() => document.fonts.ready.then(() => {}));
      assert.equal((await page.$$('fishing-time:not(:defined)')).length, 4);
      assert.doesNotMatch(await page.$eval('body', ({ innerText }) => innerText), /secret/i);
      assert.equal(await (await page.$('[slot="logo"]')).isVisible(), false);
      const before = await layouts(page);
      await wp.photograph(page, `${kind}-theme-waiting`);
      await page.evaluate(() => window.arrive());
      await settle(page);
      assert.deepEqual(await layouts(page), before);
    });
  }

  test("feeds and excerpts have none of a game's texts or links, and all the text round it", async () => {
    const games = [
      block(SECRETS),
      shortcode(SECRETS),
      shortcodeBlock(shortcode(SECRETS)),
      paragraph('[fishing-time intro="A [b] c" win="Secret code"]'),
      '[fishing-time\u00a0win=“Secret code”][fishing-species name="Secret"]',
      shortcode(SECRETS),
    ];
    const link = await publish(wp.author, games.map((game, i) => `${game}\n\n${paragraph(`Text${i}`)}`).join('\n\n'));
    const id = new URL(link).searchParams.get('p') ?? (await wp.site.php(`echo url_to_postid('${link}');`));
    const get = async (query) => (await fetch(`${wp.site.origin}/?${query}`)).text();

    const { excerpt } = JSON.parse(await get(`rest_route=/wp/v2/posts/${id}`));
    assert.equal(excerpt.rendered.trim(), '<p>Text0 Text1 Text2 Text3 Text4 Text5</p>');
    for (const feed of ['rss2', 'atom', 'rdf']) {
      const xml = await get(`feed=${feed}`);
      assert.doesNotMatch(xml, /secret|<fishing-/i, feed);
      assert.equal(xml.split(`<a href="${link}">Play Fishing Time</a>`).length - 1, games.length, feed);
    }
  });
}
