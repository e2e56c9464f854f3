// Packs plugin/, editor/ and the built scripts as dist/fishing-time-wordpress.zip.
import { readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { buildSync, transformSync } from 'esbuild';
import { strToU8, zipSync } from 'fflate';
import { FIELD_READERS } from '../../../dist/lib/config/definition.js';
import { attributeName } from '../../../dist/lib/config/values.js';
import { BARE_SITE } from '../../../dist/lib/config/web-address.js';
import { PLACES } from '../../../dist/lib/content/voyage/index.js';
import { LANGUAGES } from '../../../dist/lib/i18n/languages/index.js';
import { DESCRIBED_SETTINGS } from '../../element/describe-settings.js';
import { LICENCE } from '../shared/licence.js';

const root = new URL('../../../', import.meta.url);
const plugin = new URL('plugin/', import.meta.url);
const read = (path) => readFileSync(new URL(path, root));

const { version } = JSON.parse(read('package.json'));
/** What the shortcode passes on, and the block offers. */
const schema = {
  settings: DESCRIBED_SETTINGS,
  speciesFields: [...Object.keys(FIELD_READERS).map(attributeName), 'weight'],
  languages: Object.keys(LANGUAGES),
  voyagePlaces: Object.keys(PLACES),
  bareSite: BARE_SITE.source,
};

// Names are kept, so that WordPress's translation tools find the calls of __().
const editor = buildSync({
  entryPoints: [fileURLToPath(new URL('editor/block.js', import.meta.url))],
  bundle: true,
  minifyWhitespace: true,
  write: false,
});

const files = {
  LICENSE: strToU8(LICENCE),
  'fishing-time.js': read('dist/fishing-time.js'),
  'deep-sea.js': read('dist/deep-sea.js'),
  'voyage.js': read('dist/voyage.js'),
  'editor.js': editor.outputFiles[0].contents,
  'schema.json': strToU8(JSON.stringify(schema)),
};
for (const entry of readdirSync(plugin, { recursive: true }).sort()) {
  const path = entry.replaceAll('\\', '/');
  const file = new URL(path, plugin);
  if (statSync(file).isFile()) files[path] = strToU8(readFileSync(file, 'utf8').replaceAll('{{version}}', version));
}
// It is printed in every page's head.
files['placeholder.css'] = strToU8(transformSync(files['placeholder.css'], { loader: 'css', minify: true }).code);

// A fixed date, so that the same sources give the same zip.
const zip = zipSync({ 'fishing-time': files }, { level: 9, mtime: new Date(2000, 0, 1) });
writeFileSync(new URL('dist/fishing-time-wordpress.zip', root), zip);
