import assert from 'node:assert/strict';
import { test } from 'node:test';
import { verifyVoyage } from '../../dist/lib/voyage/index.js';
import { advance, clickPrimary, read } from './support/browser.js';
import { usePages } from './support/pages.js';
import { driftHome, press, setSail } from './demo-moves.js';

const world = usePages();
const viewport = { width: 360, height: 640 };
const demo = (query = '') => world.open(`${world.site.origin}/site/${query}`, { viewport });
const checked = (page) => page.$$eval(':checked', (all) => all.map(({ value }) => value));
const intro = (page) => page.$$eval('[slot="intro"]', (all) => all.map(({ textContent }) => textContent).join());

async function runOutTheClock(page) {
  while ((await read(page, 'state')) === 'playing') await advance(page, 300);
}

test('a chip leaves a voyage as it is, and its link is a challenge for voyages alone', async () => {
  const page = await demo('?seed=a&voyage=-5');
  assert.match(await intro(page), /^Voyage to beat: -5\./);
  await setSail(page);
  await advance(page, 60);
  await page.click('[value="ice"]');
  assert.deepEqual([await read(page, 'state'), await read(page, 'hidden', '#next-round')], ['paused', false]);
  await clickPrimary(page);
  const { replay, score } = await driftHome(page);
  assert.equal(verifyVoyage(replay, { seed: 'a' }).score, score);
  assert.equal(await read(page, 'textContent', '#verdict'), 'You beat the challenge of -5!');
  assert.equal(await read(page, 'href', '#link'), `${world.site.origin}/site/?seed=a&voyage=${score}`);
  assert.match(await read(page, 'shareUrl'), /&voyage={score}$/);
  assert.match(await read(page, 'textContent', '#log li'), /^voyageover/);
  assert.equal(await read(page, 'winScore'), 500);

  await page.$eval('fishing-time', (game) => Object.assign(game, { duration: 5 }).start());
  await runOutTheClock(page);
  assert.equal(await read(page, 'textContent', '#verdict'), '');
  assert.match(await read(page, 'shareUrl'), /&beat={score}&place=ice$/);
  assert.deepEqual(page.problems, []);
});

for (const [when, now, button] of [
  ['on its day', '2030-06-15T23:59:59.900Z', 'Daily voyage'],
  ['after midnight', '2030-06-16T00:00:00.000Z', 'Set sail'],
]) {
  test(`the link of a daily voyage names the button that sails it ${when}`, async () => {
    const before = () => (Date.now = () => Date.parse(window.now ?? '2030-06-15T23:59:59.900Z'));
    const page = await world.open(`${world.site.origin}/site/?seed=daily-2030-06-15&voyage=-5`, { viewport, before });
    await page.evaluate((time) => (window.now = time), now);
    const names = (name) => document.querySelector('[slot="intro"]').textContent.endsWith(`then ${name}.`);
    await page.waitForFunction(names, { polling: 50 }, button);
    await press(page, 'Voyage');
    await press(page, button);
    assert.equal((await driftHome(page)).seed, 'daily-2030-06-15');
    assert.equal(await read(page, 'textContent', '#verdict'), 'You beat the challenge of -5!');
  });
}

test("a voyage is not measured against a round's challenge", async () => {
  const page = await demo('?seed=a&beat=-5');
  await setSail(page);
  await driftHome(page);
  assert.deepEqual(
    await page.$$eval('#verdict, [slot="win"], [slot="lose"]', (all) => all.map((each) => each.textContent)),
    ['', '', ''],
  );
});

test('offers the four places, and remembers the choice', async () => {
  const page = await demo();
  const guides = new Set();
  for (const place of ['kelp', 'reef', 'ice', 'abyss']) {
    await page.click(`[value="${place}"]`);
    await press(page, 'Fish guide');
    guides.add(
      await page.$$eval('fishing-time >>> [part~=species]', (all) => all.map((each) => each.textContent).join()),
    );
  }
  assert.equal(guides.size, 4);
  await page.reload();
  assert.equal(await read(page, 'place'), 'abyss');
  assert.deepEqual(page.problems, []);
});

test("a round's link names the place where it was played, whatever the chips now say", async () => {
  const page = await demo('?seed=a&beat=5&place=kelp');
  assert.deepEqual(await checked(page), ['kelp', 'day', 'challenge']);
  await page.$eval('fishing-time', (game) => void (game.duration = 5));
  await clickPrimary(page);
  await advance(page, 30);
  await page.click('[value="ice"]');
  assert.deepEqual(await checked(page), ['ice', 'day', 'new']);
  await clickPrimary(page);
  await runOutTheClock(page);
  assert.match(await read(page, 'href', '#link'), /\?seed=a&beat=0&place=kelp$/);
  await page.click('[value="challenge"]');
  assert.deepEqual([await read(page, 'place'), await intro(page)], ['kelp', 'Score to beat: 5']);
});

test('the field guide draws the species of every place, and their legends', async () => {
  const page = await demo('field-guide.html');
  const names = await page.$$eval('h3', (all) => all.map(({ textContent }) => textContent));
  for (const name of ['Old Spot', 'Seahorse', 'Frosthorn', 'Blobfish', 'Lobster'])
    assert.ok(names.includes(name), name);
  const blank = await page.$$eval('canvas', (all) =>
    all.flatMap((canvas) => {
      canvas.scrollIntoView();
      window.frameAfter(16);
      const { data } = canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height);
      return data.some(Boolean) ? [] : canvas.ariaLabel;
    }),
  );
  assert.deepEqual([blank, page.problems], [[], []]);
});
