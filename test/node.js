// Runs every *.node.test.js. Node 20 has no patterns of its own for `--test`.
import { spawnSync } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { availableParallelism } from 'node:os';

const cwd = import.meta.dirname;
const files = readdirSync(cwd, { recursive: true }).filter(
  (file) => file.endsWith('.node.test.js') && !file.startsWith('hosts'),
);
const flags = ['--test', '--test-reporter=spec', `--test-concurrency=${availableParallelism()}`];
const { status } = spawnSync(process.execPath, [...flags, ...files], { cwd, stdio: 'inherit' });
process.exit(status ?? 1);
