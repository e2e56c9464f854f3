// Packs dist/site and the manual as demo/fishing-time.zip, or as the file that is named.
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { strToU8, zipSync } from 'fflate';
import { LICENCE } from '../src/integrations/shared/licence.js';
import { manual } from './release-manual.js';

const [target = 'demo/fishing-time.zip'] = process.argv.slice(2);
const { version } = JSON.parse(readFileSync('package.json'));

const files = {
  'README.txt': strToU8(readFileSync('demo/release-readme.txt', 'utf8').replace('{{version}}', version)),
  'LICENSE.txt': strToU8(LICENCE),
  manual: manual(),
};
for (const name of readdirSync('dist/site').sort()) files[name] = readFileSync(`dist/site/${name}`);

// A zip stores local time, so a fixed local date gives the same bytes in every time zone.
writeFileSync(target, zipSync({ 'fishing-time': files }, { level: 9, mtime: new Date(2000, 0, 1) }));
console.log(`${target} holds Fishing Time ${version}.`);
