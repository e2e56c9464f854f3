import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { attempt } from './support/programs.js';
import { ROOT } from './support/site.js';

test('the linter refuses an unknown property and a wrong type on a piece of the HUD', async () => {
  const { lint } = JSON.parse(readFileSync(`${ROOT}package.json`)).scripts;
  const flags = lint.match(/lit-analyzer (.*) "src/)[1].split(' ');
  const command = [`${ROOT}node_modules/.bin/lit-analyzer`, ...flags, 'test/hosts/mistyped.ts'];
  const { status, output } = await attempt(command, { cwd: ROOT });
  assert.equal(status, 1);
  assert.match(output, /Unknown property 'scoer'/);
  assert.match(output, /Type '"abc"' is not assignable to 'number'/);
});
