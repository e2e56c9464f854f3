import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { nodeResolve } from '@rollup/plugin-node-resolve';
import terser from '@rollup/plugin-terser';
import { buildSync, transformSync } from 'esbuild';

const LICENCE =
  '/*! Fishing Time, MIT. @license Includes Lit, Copyright 2017 Google LLC, BSD-3-Clause, pure-rand, Copyright 2018 Nicolas Dubien, MIT, and leven, Copyright Sindre Sorhus, MIT. */';

const read = (file) => readFileSync(file, 'utf8');
const minified = (entry) =>
  buildSync({ entryPoints: [entry], bundle: true, minify: true, write: false }).outputFiles[0].text.trim();

/** Minifies each style sheet, which a script minifier leaves as it is. None of them has a substitution. */
const minifyStyles = {
  name: 'minify-styles',
  transform: (code) =>
    code.replace(/(?<==>? css `)[^`]+/g, (sheet) =>
      transformSync(sheet, { loader: 'css', minify: true, charset: 'utf8' }).code.trim(),
    ),
};

/** Writes a translation's texts in the order of the English keys, which spares repeating those in every language. */
const shareKeys = {
  name: 'share-keys',
  async load(id) {
    const language = id.match(/languages[\\/](?!en|index)([a-z]+)\.js$/)?.[1];
    if (!language) return;
    const { [language]: texts } = await import(pathToFileURL(id));
    const { en } = await import(new URL('en.js', pathToFileURL(id)));
    const inOrder = JSON.stringify(Object.keys(en).map((key) => texts[key]));
    const others = JSON.stringify(Object.entries(texts).filter(([key]) => !(key in en)));
    return `import { en } from './en.js';
      export const ${language} = Object.fromEntries([...${inOrder}.map((text, i) => [Object.keys(en)[i], text]), ...${others}]);`;
  },
};

/**
 * Leaves no template literal, because the minifiers in CMS caching plugins strip the spaces from nested ones, and
 * runs the script only if `condition` holds.
 */
function portable(condition) {
  const options = {
    minifySyntax: true,
    minifyIdentifiers: true,
    charset: 'ascii',
    supported: { 'template-literal': false },
  };
  return {
    name: 'portable',
    // A line break and the indent after it, in a template that is now a string, mean no more to HTML than one space.
    renderChunk: (code) => `if (${condition}) (() => {${transformSync(code, options).code.replace(/\\n +/g, ' ')}})();`,
  };
}

/** Puts a page's style sheets inside it, and the script in place of its comment. */
function inPage(template) {
  return {
    name: 'in-page',
    generateBundle(_, bundle) {
      for (const chunk of Object.values(bundle)) {
        chunk.code = read(template)
          .replace(
            /<link rel="stylesheet" href="(.+?)" \/>/g,
            (_, file) => `<style>${minified(join(template, '..', file))}</style>`,
          )
          .replace(/<!--.*?-->/, () => `<script>${chunk.code}</script>`);
      }
    },
  };
}

function script(input, file, { condition = true, page, licence = LICENCE } = {}) {
  // ASCII, so that a page in any encoding reads it alike. Terser would undo esbuild's escapes.
  const format = { ascii_only: true, comments: false, preamble: licence, quote_style: 1 };
  return {
    input,
    output: { file, format: 'iife' },
    plugins: [
      nodeResolve(),
      minifyStyles,
      shareKeys,
      portable(condition),
      terser({ ecma: 2022, compress: { passes: 3, unsafe_arrows: true, keep_fargs: false }, format }),
      page && inPage(page),
    ],
  };
}

/** The builder fetches nothing, so it carries its styles and all that it writes into a page. See src/builder/carried.d.ts. */
const carry = {
  name: 'carry',
  renderChunk(code) {
    const carried = {
      scripts: Object.fromEntries(
        ['fishing-time', 'deep-sea', 'voyage'].map((name) => [name, read(`dist/${name}.js`)]),
      ),
      finishedPage: minified('dist/lib/integrations/iframe/finished-page.js'),
      pictureWorker: minified('dist/lib/builder/pictures/worker.js'),
      placeholderCss: minified('src/integrations/wordpress/plugin/placeholder.css'),
    };
    const whole = transformSync(`{ const CARRIED = ${JSON.stringify(carried)}; ${code} }`, {
      minify: true,
      legalComments: 'none',
    }).code;
    if (/<\/script|<!--/i.test(whole + Object.values(carried.scripts).join()))
      this.error('A script would end its own tag.');
    return LICENCE + whole;
  },
};

export default [
  // A second copy on the page does nothing at all: even loading Lit again would break a Trusted Types policy list.
  script('dist/lib/script.js', 'dist/fishing-time.js', { condition: "!customElements.get('fishing-time')" }),
  script('dist/lib/packs/deep-sea.js', 'dist/deep-sea.js', { licence: '/*! Fishing Time, MIT. */' }),
  script('dist/lib/voyage/script.js', 'dist/voyage.js', {
    licence: '/*! Fishing Time, MIT. @license Includes pure-rand, Copyright 2018 Nicolas Dubien, MIT. */',
  }),
  script('dist/lib/integrations/iframe/page.js', 'dist/embed.html', { page: 'src/integrations/iframe/embed.html' }),
  // Last, because it carries the scripts above.
  {
    input: 'dist/lib/builder/main.js',
    output: { file: 'dist/builder.html', format: 'iife' },
    plugins: [nodeResolve(), carry, inPage('src/builder/builder.html')],
  },
];
