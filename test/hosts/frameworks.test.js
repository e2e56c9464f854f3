import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { after, before, describe, it } from 'node:test';
import { advance, launch, open, playRound, read, settle } from './support/browser.js';
import { installApp, pack } from './support/projects.js';
import { ROOT, startSite } from './support/site.js';

const FRAMEWORKS = {
  react: { check: ['tsc'], file: 'game.tsx', duration: 'duration={20}', shown: ['server-game.tsx'] },
  vue: { check: ['vue-tsc'], file: 'game.vue', duration: ':duration="20"', shown: ['vite.config.js'] },
  svelte: { check: ['svelte-check', '--fail-on-warnings'], file: 'game.svelte', duration: 'duration={20}', shown: [] },
};
// Only development builds warn.
const DEVELOPMENT = { NODE_ENV: 'development' };
const problemsOf = (page) => page.problems.filter((text) => !text.startsWith('Lit is in dev mode'));

let browser, tarball;
before(async () => {
  tarball = await pack();
  browser = await launch();
});
after(() => browser?.close());

async function assertPlays(url) {
  const page = await open(browser, url);
  const becomes = (check, ...args) => page.waitForFunction(check, { polling: 50 }, ...args);
  const hasTarget = (target) => document.querySelector('fishing-time')?.winScore === target;
  await becomes(hasTarget, 300);
  const values = await Promise.all(['duration', 'seed', 'muted'].map((name) => read(page, name)));
  assert.deepEqual(values, [20, 'harbour', true]);

  const outcome = await playRound(page);
  assert.equal(outcome.winScore, 300);
  const last = await page.evaluate(() => window.heard.findLast(({ type }) => type === 'catch'));
  await becomes(() => document.querySelector('#result').textContent);
  assert.equal(await read(page, 'textContent', '#result'), outcome.result);
  assert.equal(await read(page, 'textContent', '#last'), last.name);

  await page.evaluate(() => window.setTarget(40));
  await becomes(hasTarget, 40);

  await page.$eval('fishing-time', (game) => game.start());
  await advance(page, 30);
  assert.ok(await page.evaluate(() => window.framesWaiting()), 'a round is running');
  await page.evaluate(() => window.unmount());
  await settle(page);
  assert.equal(await page.$('fishing-time'), null);
  assert.equal(await page.evaluate(() => window.framesWaiting()), 0);
  assert.deepEqual(problemsOf(page), []);
  await page.close();
}

for (const [name, { check, file, duration, shown }] of Object.entries(FRAMEWORKS)) {
  describe(`a ${name} app`, { timeout: 600_000 }, () => {
    let app, site;
    before(async () => {
      app = await installApp(name, tarball);
      await app.run(['vite', 'build'], DEVELOPMENT);
      site = await startSite(`${app.folder}/dist`);
    });
    after(() => site?.close());

    it('sets properties, hears a round, and unmounts in the middle of the next', () => assertPlays(site.origin));

    it('type-checks', () => app.run(check));

    it('fails to type-check with a wrong value or a wrong detail', () =>
      app.refuses(check, file, [
        {
          right: duration,
          wrong: duration.replace('20', 'true'),
          complaint: /Type '(true|boolean)' is not assignable/,
        },
        { right: 'detail.name', wrong: 'detail.weight', complaint: /'weight' does not exist on type 'CatchDetail'/ },
      ]));

    it('is the one in the docs', () => {
      const docs = readFileSync(`${ROOT}docs/frameworks.md`, 'utf8');
      for (const each of [file, ...shown])
        assert.ok(docs.includes(readFileSync(`${app.folder}/${each}`, 'utf8')), each);
    });

    if (name !== 'react') return;

    it('renders on the server and hydrates with no warning', async () => {
      await app.run(['vite', 'build', '--ssr', 'server.tsx', '--outDir', 'server'], DEVELOPMENT);
      const markup = await app.node('server/server.js');
      assert.match(markup, /^<fishing-time duration="20" win-score="300"[^\n]*<\/p>\n$/);
      const shell = readFileSync(`${app.folder}/dist/index.html`, 'utf8');
      await assertPlays(site.add(shell.replace('<div id="app">', `$&${markup.trim()}`)));
    });
  });
}
