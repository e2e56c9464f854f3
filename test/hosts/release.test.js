import assert from 'node:assert/strict';
import { cpSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { after, before, test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { unzipSync } from 'fflate';
import { playRound, read } from './support/browser.js';
import { isPainted, usePages } from './support/pages.js';
import { run } from './support/programs.js';
import { setSail } from './demo-moves.js';
import { ROOT } from './support/site.js';

const world = usePages();
const temporary = mkdtempSync(join(tmpdir(), 'fishing-time-'));
const unzipped = join(temporary, 'My downloads');
const fromDisk = (path) =>
  world.open(`${pathToFileURL(unzipped)}/fishing-time/${path}`, { viewport: { width: 640, height: 480 } });

/** Repeats, in a copy of the project, every step of a release that packs files. */
async function release(name, TZ, day) {
  const cwd = join(temporary, name);
  const files = ['README.md', 'LICENSE', 'package.json', 'tsconfig.json', 'custom-elements.json'];
  for (const path of ['demo', 'dist', 'docs', 'src', ...files])
    cpSync(ROOT + path, join(cwd, path), { recursive: true });
  rmSync(join(cwd, 'dist/site'), { recursive: true });
  symlinkSync(`${ROOT}node_modules`, join(cwd, 'node_modules'));
  const clock = `import { mock } from 'node:test'; mock.timers.enable({ apis: ['Date'], now: ${Date.parse(day)} });`;
  writeFileSync(join(cwd, 'clock.js'), clock);
  for (const script of ['src/integrations/wordpress/pack.js', 'demo/build.js', 'demo/release.js'])
    await run([process.execPath, '--import', './clock.js', script], { cwd, env: { TZ } });
  return readFileSync(join(cwd, 'demo/fishing-time.zip'));
}

let zip;
before(async () => {
  zip = await release('first', 'Pacific/Auckland', '2030-01-15');
  for (const [path, bytes] of Object.entries(unzipSync(zip))) {
    if (path.endsWith('/')) continue;
    mkdirSync(dirname(join(unzipped, path)), { recursive: true });
    writeFileSync(join(unzipped, path), bytes);
  }
});
after(() => rmSync(temporary, { recursive: true }));

test('has the same bytes from another folder, day and time zone', async () => {
  assert.ok(zip.equals(await release('second', 'America/Los_Angeles', '2031-07-04')));
});

test('holds each built file that its README names', () => {
  const packed = (name) => readFileSync(join(unzipped, 'fishing-time', name));
  for (const name of [
    'fishing-time.js',
    'voyage.js',
    'deep-sea.js',
    'embed.html',
    'builder.html',
    'fishing-time-wordpress.zip',
  ]) {
    assert.ok(packed(name).equals(readFileSync(`${ROOT}dist/${name}`)), name);
    assert.ok(packed('README.txt').includes(name), name);
  }
});

test('holds the licence of the game and of each package in its scripts', () => {
  const packed = readFileSync(join(unzipped, 'fishing-time/LICENSE.txt'), 'utf8');
  const bundled = ['lit/LICENSE', 'pure-rand/LICENSE', 'leven/license'].map((path) => `node_modules/${path}`);
  for (const path of ['LICENSE', ...bundled])
    assert.ok(packed.includes(readFileSync(ROOT + path, 'utf8').trim()), path);
});

test('its README leads to every page of the manual, whose links and pictures lead to files', () => {
  const folder = `${pathToFileURL(unzipped)}/fishing-time/`;
  const [start] = readFileSync(new URL('README.txt', folder), 'utf8').match(/\S+\.md/);
  const reached = new Set([folder + start]);
  for (const href of reached) {
    const text = readFileSync(new URL(href), 'utf8');
    if (!href.endsWith('.md')) continue;
    for (const [, path] of text.matchAll(/\]\((?!https:)([^)#]+)/g)) reached.add(new URL(path, href).href);
  }
  const pages = readdirSync(`${ROOT}docs`).filter((name) => name.endsWith('.md'));
  for (const name of [...pages, 'voyage.jpg']) assert.ok(reached.has(`${folder}manual/docs/${name}`), name);
});

test('every page opens from disk, and the links of the demo lead to files', async () => {
  for (const name of ['index.html', 'field-guide.html', 'builder.html']) {
    const page = await fromDisk(name);
    assert.deepEqual(page.problems, [], name);
    if (name === 'builder.html') continue;
    for (const href of await page.$$eval('[href]', (all) => all.map((each) => each.href)))
      assert.ok(readFileSync(new URL(href)).length, href);
  }
});

test('the demo plays a round and sets sail from disk, and offers no link to it', async () => {
  const page = await fromDisk('index.html');
  await page.$eval('fishing-time', (game) => void Object.assign(game, { duration: 5, seed: 'a' }));
  assert.equal((await playRound(page)).seed, 'a');
  assert.deepEqual([await read(page, 'hidden', '#invitation'), await read(page, 'shareUrl')], [true, '']);
  await page.$eval('fishing-time', (game) => game.reset());
  await setSail(page);
  assert.ok(await isPainted(page));
  assert.deepEqual([await read(page, 'state'), await read(page, 'timeLeft'), page.problems], ['playing', 45, []]);
});

test('the iframe page plays from disk', async () => {
  const page = await fromDisk('embed.html?duration=5&seed=b');
  assert.deepEqual([(await playRound(page)).seed, page.problems], ['b', []]);
});
