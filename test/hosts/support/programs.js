import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { installDebianPackages, isRoot } from '../../support/chrome.js';

const onPath = (program) =>
  process.env.PATH.split(delimiter)
    .map((folder) => join(folder, program))
    .find((path) => existsSync(path));

/** The path of a program, which root installs from its Debian package if it is missing. */
export function needProgram(program, debianPackage = program) {
  if (!onPath(program) && isRoot && onPath('apt-get')) installDebianPackages([debianPackage]);
  const path = onPath(program);
  if (path) return path;
  throw new Error(`This test needs ${program} on PATH. On Debian: "sudo apt-get install ${debianPackage}".`);
}

/** As in a user's shell: none of the settings or tools that `npm run` and node:test hand to their children. */
function userEnvironment() {
  const handed = /^(npm_(package|lifecycle)_|npm_config_local_prefix$|NODE_TEST_CONTEXT$|INIT_CWD$)/;
  const env = Object.fromEntries(Object.entries(process.env).filter(([name]) => !handed.test(name)));
  const folders = env.PATH.split(delimiter).filter((folder) => !folder.endsWith(join('node_modules', '.bin')));
  return { ...env, PATH: folders.join(delimiter), NO_COLOR: '1' };
}

/** Starts a program. `output` grows with what it prints, and `stop()` ends it with its children. */
export function start([command, ...args], { cwd, env } = {}) {
  const options = { cwd, env: { ...userEnvironment(), ...env }, detached: true, stdio: ['ignore', 'pipe', 'pipe'] };
  const child = spawn(command, args, options);
  const signal = () => child.exitCode === null && child.signalCode === null && process.kill(-child.pid);
  // A process group of its own does not hear Ctrl+C.
  const interrupt = () => process.exit(130);
  process.once('exit', signal).once('SIGINT', interrupt);
  const program = {
    output: '',
    ended: once(child, 'close').finally(() => process.off('exit', signal).off('SIGINT', interrupt)),
    async stop() {
      if (signal()) await once(child, 'exit');
      child.stdout.destroy();
      child.stderr.destroy();
    },
    /** Waits for the output to match. */
    async printed(pattern) {
      let over = false;
      const ending = program.ended.then(() => (over = true));
      while (!pattern.test(program.output)) {
        assert.ok(!over, `${command} ended without printing ${pattern}:\n${program.output}`);
        await Promise.race([ending, once(child.stdout, 'data')]);
      }
      return program.output.match(pattern);
    },
  };
  for (const stream of [child.stdout, child.stderr]) stream.on('data', (text) => (program.output += text));
  return program;
}

/** Runs a program to its end, and returns its exit status and output. */
export async function attempt(command, options) {
  const program = start(command, options);
  const [status] = await program.ended;
  return { status, output: program.output };
}

/** Runs a program that must succeed, and returns its output. */
export async function run(command, options) {
  const { status, output } = await attempt(command, options);
  assert.equal(status, 0, `${command.join(' ')} failed:\n${output}`);
  return output;
}
