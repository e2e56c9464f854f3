// Makes dist/site from the demo and the built game.
import { createHash } from 'node:crypto';
import { cpSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { buildSync } from 'esbuild';

const SITE = 'dist/site';
const PLUGIN = 'fishing-time-wordpress.zip';
const PAGES = ['index.html', 'field-guide.html', 'demo.css'];
const APP = ['manifest.json', 'icon-192.png', 'icon-512.png'];

const bundle = (entryPoints, define) => buildSync({ entryPoints, define, outdir: SITE, bundle: true, minify: true });
const copy = (folder, names) => names.forEach((name) => cpSync(`${folder}/${name}`, `${SITE}/${name}`));

bundle(['demo/demo.js', 'demo/field-guide.js']);
copy('demo', PAGES);
copy('demo/app', APP);
copy('dist', ['fishing-time.js', 'deep-sea.js', 'embed.html', 'builder.html', PLUGIN]);

// Last, because it lists the rest. A browser refreshes its offline copy only when the worker's own text changes.
const files = readdirSync(SITE)
  .filter((name) => ![PLUGIN, 'service-worker.js'].includes(name) && statSync(`${SITE}/${name}`).isFile())
  .sort();
const version = files.reduce((hash, name) => hash.update(readFileSync(`${SITE}/${name}`)), createHash('sha256'));
bundle(['demo/app/service-worker.js'], { BUILD: JSON.stringify({ files, version: version.digest('hex') }) });
