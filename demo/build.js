// Makes dist/site from the demo and the built game.
import { cpSync } from 'node:fs';
import { buildSync } from 'esbuild';

const SITE = 'dist/site';

buildSync({ entryPoints: ['demo/demo.js', 'demo/field-guide.js'], outdir: SITE, bundle: true, minify: true });
for (const name of ['index.html', 'field-guide.html', 'demo.css']) cpSync(`demo/${name}`, `${SITE}/${name}`);
for (const name of ['fishing-time.js', 'deep-sea.js', 'embed.html']) cpSync(`dist/${name}`, `${SITE}/${name}`);
