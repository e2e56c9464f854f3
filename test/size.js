import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';

const BUDGET_BYTES = 80_000;
const bytes = gzipSync(readFileSync(new URL('../dist/fishing-time.js', import.meta.url)), { level: 9 }).length;

console.log(`dist/fishing-time.js is ${bytes} bytes gzipped; the budget is ${BUDGET_BYTES}.`);
if (bytes > BUDGET_BYTES) process.exit(1);
