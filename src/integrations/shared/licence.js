// The licence file of the download and of the plugin.
import { readdirSync, readFileSync } from 'node:fs';

const root = new URL('../../../', import.meta.url);
const read = (path) => readFileSync(new URL(path, root), 'utf8');

/** The scripts bundle every dependency, and each licence asks that its text goes with a copy. */
function licenceOf(name) {
  const file = readdirSync(new URL(`node_modules/${name}`, root)).find((each) => /^license/i.test(each));
  const text = read(`node_modules/${name}/${file}`).trim();
  return `\n${'-'.repeat(78)}\nFishing Time includes ${name}, under this licence:\n\n${text}\n`;
}

export const LICENCE =
  read('LICENSE') +
  Object.keys(JSON.parse(read('package.json')).dependencies)
    .map(licenceOf)
    .join('');
