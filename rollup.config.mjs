import { readFileSync } from 'node:fs';
import { nodeResolve } from '@rollup/plugin-node-resolve';
import terser from '@rollup/plugin-terser';
import { transformSync } from 'esbuild';

/** Takes out of our source what a script minifier must leave: the spaces in styles, markup and drawings. */
const squeeze = {
  name: 'squeeze',
  transform(code, id) {
    if (id.includes('node_modules')) return null;
    const edits = [];
    JSON.stringify(this.parse(code), (_, node) => {
      if (node?.type === 'Literal' && /^[MO]-?\d[-\d .A-Z]+$/.test(node.value)) {
        edits.push([node.start, node.end, node.raw.replace(/ (?=[A-Z])/g, '')]);
      } else if (node?.type === 'TaggedTemplateExpression') edits.push(...asCall(node));
      return node;
    });
    edits.sort(([a], [b]) => b - a);
    return edits.reduce((text, [start, end, raw]) => text.slice(0, start) + raw + text.slice(end), code);
  },
};

/** Lit knows a template by the identity of its strings, so each text is split once. */
const STRINGS =
  "const __split = {}, __strings = (text) => (__split[text] ??= Object.assign(text.split('^'), { raw: [] }));";

/** The edits that turn html`a${x}b` into html(__strings("a^b"), x). */
function asCall({ tag, quasi: { start, end, quasis, expressions } }) {
  if (quasis.some(({ value }) => value.cooked.includes('^'))) throw new Error('A Lit template may not contain ^.');
  const text = quasis.map(({ value }) => value.cooked).join('^');
  const squeezed =
    tag.name === 'css'
      ? transformSync(text, { loader: 'css', minify: true }).code.trim()
      : // A line break beside a tag is only layout; any other separates attributes or words.
        text.replace(/(?<=>)\s*\n\s*|\s*\n\s*(?=[<>])/g, '').replace(/\s*\n\s*/g, ' ');
  const starts = [start, ...expressions.map((each) => each.end)];
  return starts.map((from, i) => [
    from,
    expressions[i]?.start ?? end,
    (i ? '' : `(__strings(${JSON.stringify(squeezed)})`) + (expressions[i] ? ',' : ')'),
  ]);
}

/**
 * Leaves no template literal, because the minifiers in CMS caching plugins strip the spaces from nested ones, and
 * runs the script only if `condition` holds.
 */
function wrap(condition = true) {
  const options = { minifySyntax: true, supported: { 'template-literal': false } };
  return {
    name: 'wrap',
    renderChunk: (code) => `if (${condition}) (() => {${transformSync(STRINGS + code, options).code}})();`,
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
      squeeze,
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
