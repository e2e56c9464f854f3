// The releases of WordPress that the plugin is tested on, from Debian's packages.
import { cpSync, mkdirSync, readdirSync } from 'node:fs';
import { installDebianPackages, isRoot } from '../../support/chrome.js';
import { run } from './programs.js';
import { unpackCurrent } from './wordpress-current.js';

const FILES = '/usr/share/wordpress';
const THEMES = { block: 'twentytwentythree', classic: 'twentytwentyone' };
const PACKAGES = ['wordpress', 'php-cli', 'php-mysql', 'mariadb-server'].concat(
  Object.values(THEMES).map((theme) => `wordpress-theme-${theme}`),
);

export async function needPackages() {
  const listed = await run(['dpkg-query', '-Wf', '${db:Status-Status} ${Package}\n']).catch(() => '');
  const missing = PACKAGES.filter((name) => !listed.split('\n').includes(`installed ${name}`));
  if (!missing.length) return;
  if (!isRoot || !listed) throw new Error(`This test needs Debian: "sudo apt-get install ${missing.join(' ')}".`);
  installDebianPackages(missing, '--no-install-recommends');
}

/** Follows Debian's links to shared libraries, and leaves out its own configuration. */
async function copy(source, root) {
  const entries = readdirSync(source).filter((name) => !['.htaccess', 'wp-config.php'].includes(name));
  mkdirSync(root);
  await run(['cp', '-RL', ...entries, root], { cwd: source });
}

/** Each puts its files in `root`, and returns the names of a block theme and a classic one. */
export const RELEASES = {
  /** Debian 12 has 6.1, the oldest that the plugin supports. */
  async oldest(root) {
    await copy(FILES, root);
    return THEMES;
  },
  async current(root) {
    const { files, theme } = await unpackCurrent(`${root}-packages`);
    await copy(files, root);
    const classic = `wp-content/themes/${THEMES.classic}`;
    cpSync(`${FILES}/${classic}`, `${root}/${classic}`, { recursive: true, dereference: true });
    return { ...THEMES, block: theme };
  },
};
