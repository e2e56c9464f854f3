import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { ESLint } from 'eslint';
import stylelint from 'stylelint';
import { attempt } from './support/programs.js';
import { ROOT } from './support/site.js';

const { lint } = JSON.parse(readFileSync(`${ROOT}package.json`)).scripts;
/** Code is linted as if it were this file's, so that the settings for src apply. */
const SOURCE = `${ROOT}src/element/focus.ts`;

test('the linter refuses an unknown property and a wrong type on a piece of the HUD', async () => {
  const flags = lint.match(/lit-analyzer (.*) "src/)[1].split(' ');
  const command = [`${ROOT}node_modules/.bin/lit-analyzer`, ...flags, 'test/hosts/mistyped.ts'];
  const { status, output } = await attempt(command, { cwd: ROOT });
  assert.equal(status, 1);
  assert.match(output, /Unknown property 'scoer'/);
  assert.match(output, /Type '"abc"' is not assignable to 'number'/);
});

/** The lines that a linter complains of, in order and once each. */
const refused = (lines, problems) => lines.filter((_, i) => problems.some(({ line }) => line === i + 1));

test('the linter refuses CSS that a listed browser lacks', async () => {
  const tooNew = [
    'a { color: lch(from red l c h) }',
    'a { --_mine: rgb(from red r g b) }',
    'a { color: light-dark(red, blue) }',
    'a { field-sizing: content }',
    'a:popover-open { color: red }',
    'a { & b { color: red } }',
    '@starting-style { a { color: red } }',
  ];
  const lines = ['css`', ...tooNew, 'a:has(b) { color: color-mix(in lch, red, blue) }', '`;'];
  const { results } = await stylelint.lint({ code: lines.join('\n'), codeFilename: SOURCE, cwd: ROOT });
  assert.deepEqual(refused(lines, results[0].warnings), tooNew);
  assert.match(lint, /stylelint "src\/\*\*\/\*\.ts" &&/);
});

test('the linter refuses an API that a listed browser lacks', async () => {
  const tooNew = [
    'requestIdleCallback(() => 0);',
    'document.startViewTransition();',
    'document.body.checkVisibility();',
    'AbortSignal.any([]);',
    'void URL.canParse("a");',
    'new VideoFrame(new Image());',
  ];
  const lines = [...tooNew, 'new OffscreenCanvas(1, 1);', 'void [1].toSorted();'];
  const [{ messages }] = await new ESLint({ cwd: ROOT }).lintText(lines.join('\n'), { filePath: SOURCE });
  assert.deepEqual(refused(lines, messages), tooNew);
});
