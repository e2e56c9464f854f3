import { it } from 'node:test';
import { needProgram, run } from './support/programs.js';
import { ROOT } from './support/site.js';

it('passes the whole browser suite in Firefox', async (t) => {
  const FIREFOX_PATH = process.env.FIREFOX_PATH || needProgram('firefox-esr');
  const output = await run([`${ROOT}node_modules/.bin/wtr`], { cwd: ROOT, env: { FIREFOX_PATH } });
  t.diagnostic(output.match(/\d+ passed.*/g).at(-1));
});
