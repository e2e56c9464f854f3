import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { strFromU8, unzipSync } from 'fflate';

const read = (path) => readFileSync(new URL(`../${path}`, import.meta.url));

// Only the version: comparing the bytes would put a new zip in every commit.
test('the download holds the version of the package', () => {
  const { version } = JSON.parse(read('package.json'));
  const [title] = strFromU8(unzipSync(read('demo/fishing-time.zip'))['fishing-time/README.txt']).split(/\r?\n/);
  assert.equal(title, `Fishing Time ${version}`, 'Run "npm run release" and commit demo/fishing-time.zip.');
});
