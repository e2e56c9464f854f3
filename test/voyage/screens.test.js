import { expect, use } from 'chai';
import { chaiA11yAxe } from 'chai-a11y-axe';
import { LEGENDS } from '../../dist/lib/content/voyage/index.js';
import { clock, fakePress, find, settle } from '../support/game.js';
import { layoutFaults } from '../support/layout.js';
import { KEY, mountVoyage, pass, resume, saveAt } from './page.js';

use(chaiA11yAxe);

/** Shows each screen of the voyage at its fullest, and calls `look` with the game and the name of each. */
async function tour(attributes, width, look) {
  const caught = Object.fromEntries(['reef', 'kelp', 'ice'].map((place) => [LEGENDS[place].id, 1]));
  localStorage.setItem(KEY, JSON.stringify({ version: 1, caught, best: { voyage: 123456 } }));
  const bestChain = { links: ['clown-fish', 'puffer-fish', 'tuna', 'shark', 'whale-shark'], points: 12345 };
  const field = width < 640 ? 'mobile-tall' : 'desktop';
  saveAt([1, 2, 3, 0, 1, 1, 1, 1, 1, 1, 1], { atCrates: true, bestChain, field });
  let game = await mountVoyage(attributes, width);
  const show = async (name) => {
    for (const animation of game.shadowRoot.getAnimations()) animation.finish();
    await look(game, name);
  };
  await show('start');
  for (const panel of ['voyage.title', 'logbook']) {
    find(game, `[data-command='${panel}']`).click();
    await settle();
    await show(panel);
    find(game, '[data-command=back]').click();
    await settle();
  }
  game = await resume(attributes, width);
  await pass(80);
  await show('crates');
  fakePress(game);
  await pass(120);
  await show('tide');
  clock.steps(50 * 60);
  await clock.wait(1300);
  expect(game.state).to.equal('over');
  await show('result');
}

/** The voyage's own signs must lie inside the game, and clear of each other and of the HUD's. */
function signFaults(game) {
  const frame = game.getBoundingClientRect();
  const all = (selector) => [...game.shadowRoot.querySelectorAll(selector)];
  const own = all('.standing, .offer li, .tide-title');
  return own.flatMap((sign) => {
    const a = sign.getBoundingClientRect();
    const inside = a.left >= frame.left && a.right <= frame.right && a.top >= frame.top && a.bottom <= frame.bottom;
    const covered = [...own, ...all('.prompt, fishing-time-toolbar button')].filter((other) => {
      const b = other.getBoundingClientRect();
      return (
        other !== sign && a.left < b.right - 1 && b.left < a.right - 1 && a.top < b.bottom - 1 && b.top < a.bottom - 1
      );
    });
    const fits = inside && !covered.length && sign.scrollWidth <= sign.clientWidth + 1;
    return fits ? [] : `${sign.className} does not fit ${covered.map(({ className }) => className)}`;
  });
}

describe("a voyage's screens", () => {
  it('give axe nothing to find', () => tour('', 360, (game, screen) => expect(game, screen).to.be.accessible()));

  for (const language of ['de', 'ja']) {
    for (const width of [240, 360, 680]) {
      it(`fit at ${width} px: ${language}`, async () => {
        const faults = [];
        await tour(`lang="${language}"`, width, (game, screen) => {
          const wide = [...game.shadowRoot.querySelectorAll('.scroll')].filter(
            (box) => box.scrollWidth > box.clientWidth + 1,
          );
          const found = [...layoutFaults(game), ...signFaults(game), ...wide.map(() => 'scrolls sideways')];
          faults.push(...found.map((fault) => `${screen}: ${fault}`));
        });
        expect(faults).to.eql([]);
      });
    }
  }
});
