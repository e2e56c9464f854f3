import { execFileSync } from 'node:child_process';
import { chownSync, existsSync, mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { installDebianPackages, isRoot } from '../../support/chrome.js';
import { needProgram } from './programs.js';

const DEBIAN = '/usr/lib/postgresql';

/** Debian keeps the server's programs off PATH. */
function findPrograms() {
  const versions = () => (existsSync(DEBIAN) ? readdirSync(DEBIAN) : []);
  const find = () =>
    versions()
      .map((version) => join(DEBIAN, version, 'bin'))
      .find((bin) => existsSync(join(bin, 'initdb')));
  if (!find() && isRoot && existsSync('/etc/debian_version')) installDebianPackages(['postgresql']);
  return find() ?? dirname(needProgram('initdb', 'postgresql'));
}

/** A cluster of its own in a temporary folder, reached only by a socket there. It ends with this process. */
export function startPostgres() {
  const bin = findPrograms();
  const folder = mkdtempSync(join(tmpdir(), 'prize-pg-'));
  const data = join(folder, 'data');
  // PostgreSQL will not run as root.
  const id = (flag) => Number(execFileSync('id', [flag, 'postgres']));
  const user = isRoot ? { uid: id('-u'), gid: id('-g') } : {};
  if (isRoot) chownSync(folder, user.uid, user.gid);
  const run = (program, ...args) => execFileSync(join(bin, program), args, { ...user, cwd: folder, stdio: 'pipe' });
  const options = `-k ${folder} -p 5432 -c listen_addresses=`;
  const start = () => run('pg_ctl', 'start', '-D', data, '-l', join(folder, 'log'), '-o', options);
  const crash = () => run('pg_ctl', 'stop', '-D', data, '-m', 'immediate');

  run('initdb', '-D', data, '-U', 'prize', '-A', 'trust', '-E', 'UTF8', '--no-locale', '--no-sync');
  start();
  process.once('SIGINT', () => process.exit(130));
  process.once('exit', () => (crash(), rmSync(folder, { recursive: true })));
  return { url: `postgresql://prize@/postgres?host=${folder}&port=5432`, start, crash };
}
