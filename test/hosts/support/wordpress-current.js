import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { run } from './programs.js';

/** The Debian mirror that this machine uses. Its security updates come from another, which has no unstable. */
async function mirror() {
  const format = ['--format', '$(REPO_URI)', 'Label: Debian'];
  const find = async () => (await run(['apt-get', 'indextargets', ...format])).split('\n')[0];
  // apt knows a mirror's label only once it has the mirror's lists.
  return (await find()) || (await run(['apt-get', 'update']), find());
}

/**
 * Unpacks Debian unstable's WordPress, which follows the current release, into a new `folder`. Returns where its files
 * are, and its default theme. apt gets sources and lists of its own, so the system never hears of unstable.
 */
export async function unpackCurrent(folder) {
  mkdirSync(`${folder}/lists/partial`, { recursive: true });
  const keyring = '/usr/share/keyrings/debian-archive-keyring.gpg';
  writeFileSync(
    `${folder}/sources.list`,
    `deb [signed-by=${keyring} target=Packages] ${await mirror()} unstable main\n`,
  );
  const options = Object.entries({
    'Dir::Etc::SourceList': `${folder}/sources.list`,
    'Dir::Etc::SourceParts': '-',
    'Dir::State::Lists': `${folder}/lists`,
    'Dir::State::Status': '/dev/null',
    'Dir::Cache': folder,
  }).map(([name, value]) => `-o${name}=${value}`);
  await run(['apt-get', ...options, '--error-on=any', 'update']);

  async function unpack(...packages) {
    await run(['apt-get', ...options, 'download', ...packages], { cwd: folder });
    for (const name of readdirSync(folder).filter((each) => each.endsWith('.deb'))) {
      await run(['dpkg-deb', '--extract', name, 'root'], { cwd: folder });
      rmSync(`${folder}/${name}`);
    }
  }
  // Debian replaces the libraries that WordPress bundles with links into these packages.
  const needs = await run(['apt-cache', ...options, 'depends', '--important', 'wordpress']);
  await unpack('wordpress', ...new Set(needs.match(/(?<=Depends: )(libjs-|libphp-|php-getid3)\S*/g)));
  const files = `${folder}/root/usr/share/wordpress`;
  const [, theme] = readFileSync(`${files}/wp-includes/default-constants.php`, 'utf8').match(
    /'WP_DEFAULT_THEME', '(\w+)'/,
  );
  await unpack(`wordpress-theme-${theme}`);
  return { files, theme };
}
