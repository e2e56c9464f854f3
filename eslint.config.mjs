import js from '@eslint/js';
import lit from 'eslint-plugin-lit';
import wc from 'eslint-plugin-wc';
import globals from 'globals';
import ts from 'typescript-eslint';

/** What each layer may import besides itself. Imports point inward. */
const LAYERS = {
  species: [],
  engine: ['species'],
  i18n: ['species'],
  render: ['engine', 'species'],
  audio: ['engine', 'species'],
  input: ['engine', 'species'],
  hud: ['engine', 'species', 'i18n'],
};

const layerRules = Object.entries(LAYERS).map(([layer, allowed]) => {
  const banned = [...Object.keys(LAYERS), 'element', 'embed', 'deep-sea'].filter(
    (other) => other !== layer && !allowed.includes(other),
  );
  const patterns = [{ regex: `^(\\.\\./)+(${banned.join('|')})/`, message: 'Imports point inward.' }];
  if (layer !== 'hud') patterns.push({ regex: '^lit', message: 'Only the HUD and the element use Lit.' });
  return { files: [`src/${layer}/**`], rules: { 'no-restricted-imports': ['error', { patterns }] } };
});

const EXACT_MATH = 'abs|min|max|floor|ceil|round|trunc|sign|sqrt|imul|PI';
const message = 'The rules must give the same round in every JavaScript engine.';

export default ts.config(
  { ignores: ['dist'] },
  js.configs.recommended,
  {
    files: ['**/*.{js,mjs,jsx}'],
    languageOptions: { globals: { ...globals.browser, ...globals.node, ...globals.mocha } },
  },
  {
    files: ['src/**/*.ts'],
    extends: [ts.configs.recommendedTypeChecked, lit.configs['flat/recommended'], wc.configs['flat/recommended']],
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      'lit/no-classfield-shadowing': 'error',
    },
  },
  ...layerRules,
  {
    // The add-on proves the public interface, so it may use nothing else.
    files: ['src/deep-sea/**'],
    rules: { 'no-restricted-imports': ['error', { patterns: ['../*/*', '!../engine/index.js'] }] },
  },
  {
    files: ['src/{engine,species}/**'],
    rules: {
      'no-restricted-globals': ['error', { name: 'Date', message }],
      'no-restricted-syntax': [
        'error',
        { selector: `MemberExpression[object.name='Math'][property.name!=/^(${EXACT_MATH})$/]`, message },
        { selector: "[operator='**'], [operator='**=']", message },
      ],
    },
  },
);
