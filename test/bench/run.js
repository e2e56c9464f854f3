// Prints every measure, or those that match a pattern: `npm run bench -- "1280|Memory"`.
import { startSite } from '../hosts/support/site.js';
import { builderRows } from './builder.js';
import { engineRows } from './engine.js';
import { frameRows } from './frames.js';
import { memoryRows } from './memory.js';
import { pageRows } from './page.js';
import { splitRows } from './split.js';
import { voyageRows } from './voyage.js';

const pattern = RegExp(process.argv[2] ?? '', 'i');
const site = await startSite();

console.log('| Measure | Result |\n| --- | --- |');
for (const [name, measure] of Object.entries({
  ...engineRows,
  ...frameRows,
  ...splitRows,
  ...pageRows,
  ...memoryRows,
  ...voyageRows,
  ...builderRows,
})) {
  if (pattern.test(name)) console.log(`| ${name} | ${await measure(site)} |`);
}
site.close();
