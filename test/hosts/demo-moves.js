import { advance, read, settle } from './support/browser.js';

/** Clicks the game's button of this name with the real mouse. */
export async function press(page, name) {
  await settle(page);
  const button = await page.evaluateHandle((wanted) => {
    const { shadowRoot } = document.querySelector('fishing-time');
    for (const animation of shadowRoot.getAnimations())
      if (animation.effect.getComputedTiming().endTime < Infinity) animation.finish();
    return [...shadowRoot.querySelectorAll('button')].find(
      (each) => (each.ariaLabel ?? each.textContent.trim()) === wanted,
    );
  }, name);
  if (!button.asElement()) throw new Error(`The game has no button named ${name}.`);
  await button.click();
  await settle(page);
}

export async function setSail(page) {
  await press(page, 'Voyage');
  await press(page, 'Set sail');
}

/** Lets a voyage end with no cast made, and gives the detail of its `voyageover`. */
export async function driftHome(page) {
  await page.evaluate(() => addEventListener('voyageover', ({ detail }) => (window.voyage = detail)));
  while ((await read(page, 'state')) === 'playing') await advance(page, 600);
  await settle(page);
  return page.evaluate(() => window.voyage);
}
