import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';

const BUDGET_BYTES = { 'fishing-time.js': 80_000, 'voyage.js': 48_000 };

for (const [file, budget] of Object.entries(BUDGET_BYTES)) {
  const bytes = gzipSync(readFileSync(new URL(`../dist/${file}`, import.meta.url)), { level: 9 }).length;
  console.log(`dist/${file} is ${bytes} bytes gzipped; the budget is ${budget}.`);
  if (bytes > budget) process.exitCode = 1;
}
