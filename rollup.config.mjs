import { readFileSync } from 'node:fs';
import { nodeResolve } from '@rollup/plugin-node-resolve';
import terser from '@rollup/plugin-terser';
import { transformSync } from 'esbuild';

/** Squeezes the CSS and the indentation out of Lit templates, and the spaces out of drawings, which a script minifier must leave alone. */
const squeezeTemplates = {
  name: 'squeeze-templates',
  transform(code, id) {
    if (id.includes('node_modules')) return null;
    const edits = [];
    JSON.stringify(this.parse(code), (_, node) => {
      // Path data needs no space before a command.
      if (/^[MO]-?\d[-\d .A-Z]+$/.test(node?.type === 'Literal' && node.value))
        edits.push([node.start, node.end, node.raw.replace(/ (?=[A-Z])/g, '')]);
      const tag = node?.type === 'TaggedTemplateExpression' && node.tag.name;
      for (const { start, end, value } of tag ? node.quasi.quasis : []) {
        if (tag === 'css')
          edits.push([start, end, transformSync(value.raw, { loader: 'css', minify: true }).code.trim()]);
        // A line break beside a tag is only layout; any other separates attributes or words.
        else
          edits.push([start, end, value.raw.replace(/(?<=>)\s*\n\s*|\s*\n\s*(?=[<>])/g, '').replace(/\s*\n\s*/g, ' ')]);
      }
      return typeof node === 'bigint' ? null : node;
    });
    edits.sort(([a], [b]) => b - a);
    return edits.reduce((text, [start, end, raw]) => text.slice(0, start) + raw + text.slice(end), code);
  },
};

/**
 * Turns template literals into plain strings, because the minifiers in CMS caching plugins strip the spaces from
 * nested ones. The wrapper keeps the helpers for that out of the page's globals, and runs only if `condition` holds.
 */
function wrap(condition = true) {
  return {
    name: 'wrap',
    renderChunk: (code) =>
      `if (${condition}) (() => {${transformSync(code, { minifySyntax: true, supported: { 'template-literal': false } }).code}})();`,
  };
}

/** Puts the script inside a page, in place of the page's comment. */
function inPage(template) {
  return {
    name: 'in-page',
    generateBundle(_, bundle) {
      for (const chunk of Object.values(bundle)) {
        chunk.code = readFileSync(template, 'utf8').replace(/<!--.*?-->/, () => `<script>${chunk.code}</script>`);
      }
    },
  };
}

const preamble =
  '/*! Fishing Time, MIT. @license Includes Lit, Copyright 2017 Google LLC, BSD-3-Clause, and pure-rand, Copyright 2018 Nicolas Dubien, MIT. */';

function script(input, file, { condition, page, licence = preamble, treeshake } = {}) {
  // ASCII only, so that a page in any encoding reads it alike.
  const format = { ascii_only: true, comments: false, preamble: licence };
  return {
    input,
    treeshake,
    output: { file, format: 'iife' },
    plugins: [
      nodeResolve(),
      squeezeTemplates,
      wrap(condition),
      terser({ ecma: 2022, compress: { passes: 2, pure_getters: true, unsafe_arrows: true }, format }),
      page && inPage(page),
    ],
  };
}

export default [
  // A second copy on the page does nothing at all: even loading Lit again would break a Trusted Types policy list.
  script('dist/lib/script.js', 'dist/fishing-time.js', { condition: "!customElements.get('fishing-time')" }),
  script('dist/lib/deep-sea/element.js', 'dist/deep-sea.js', {
    licence: '/*! Fishing Time, MIT. */',
    treeshake: { moduleSideEffects: false },
  }),
  script('dist/lib/embed/page.js', 'dist/embed.html', { page: 'src/embed/embed.html' }),
];
