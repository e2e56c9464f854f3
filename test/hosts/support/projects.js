import assert from 'node:assert/strict';
import { cpSync, existsSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { attempt, run } from './programs.js';
import { ROOT } from './site.js';

// Outside the checkout, so that nothing resolves to its node_modules.
const scratch = mkdtempSync(join(tmpdir(), 'fishing-time-'));
process.once('exit', () => rmSync(scratch, { recursive: true, force: true }));
const newFolder = (name) => mkdtempSync(join(scratch, `${name}-`));

/** Packs the present build, and returns the tarball's path. */
export async function pack() {
  const folder = newFolder('pack');
  await run(['npm', 'pack', '--ignore-scripts', '--pack-destination', folder], { cwd: ROOT });
  return join(folder, readdirSync(folder)[0]);
}

/** A repository of what a clone would hold if every change here were committed. */
export async function freshRepository() {
  const cwd = newFolder('repository');
  const files = await run(['git', 'ls-files', '-z', '--cached', '--others', '--exclude-standard'], { cwd: ROOT });
  for (const file of files.split('\0')) if (file && existsSync(ROOT + file)) cpSync(ROOT + file, join(cwd, file));
  const settings = ['user.name=Test', 'user.email=test@example.invalid', 'commit.gpgsign=false'];
  const git = (...args) => run(['git', ...settings.flatMap((setting) => ['-c', setting]), ...args], { cwd });
  await git('init');
  await git('add', '.');
  await git('commit', '-m', 'Snapshot');
  return cwd;
}

/** Copies an app from `apps/`, with the locked tools and frameworks, and installs the game into it from `source`. */
export async function installApp(name, source) {
  const cwd = newFolder(name);
  const hosts = `${ROOT}test/hosts/`;
  cpSync(`${hosts}apps/${name}`, cwd, { recursive: true });
  for (const file of ['package.json', 'package-lock.json', 'apps/tsconfig.json']) {
    cpSync(hosts + file, join(cwd, file.replace('apps/', '')));
  }
  await run(['npm', 'install', '--include=dev', '--prefer-offline', '--no-audit', '--no-fund', source], { cwd });
  const tool = (command) => [join(cwd, 'node_modules/.bin', command[0]), ...command.slice(1)];

  return {
    folder: cwd,
    node: (...args) => run([process.execPath, ...args], { cwd }),
    /** Runs one of the app's tools, which must succeed. */
    run: (command, env) => run(tool(command), { cwd, env }),

    /** Checks that a tool makes each `complaint` while each `right` in a file is replaced by its `wrong`. */
    async refuses(command, file, mistakes) {
      const path = join(cwd, file);
      const original = readFileSync(path, 'utf8');
      for (const { right } of mistakes) assert.ok(original.includes(right), `${file} has no ${right}`);
      writeFileSync(
        path,
        mistakes.reduce((text, { right, wrong }) => text.replace(right, wrong), original),
      );
      const { status, output } = await attempt(tool(command), { cwd }).finally(() => writeFileSync(path, original));
      assert.notEqual(status, 0, output);
      for (const { complaint } of mistakes) assert.match(output, complaint);
    },
  };
}
