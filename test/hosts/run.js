// Runs the test files of this folder, or those named: `npm run test:hosts -- webkit frameworks`.
import { spawnSync } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { findChrome } from '../support/chrome.js';

const cwd = fileURLToPath(new URL('.', import.meta.url));
const names = process.argv.slice(2);
const files = readdirSync(cwd)
  .filter((file) => file.endsWith('.test.js') && (!names.length || names.some((name) => file.startsWith(name))))
  .sort();
if (!files.length) {
  console.error(`No test file in ${cwd} starts with ${names.join(' or ')}.`);
  process.exit(1);
}

function run(command, ...args) {
  const { status, error } = spawnSync(command, args, { cwd, stdio: 'inherit' });
  if (error) throw error;
  if (status !== 0) process.exit(status ?? 1);
}

run('npm', 'ci', '--include=dev', '--prefer-offline', '--no-audit', '--no-fund');
await findChrome();
run(process.execPath, '--test', '--test-concurrency=1', '--test-reporter=spec', ...files);
