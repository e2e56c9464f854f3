import js from '@eslint/js';
import tscompat from '@koddsson/eslint-plugin-tscompat';
import lit from 'eslint-plugin-lit';
import wc from 'eslint-plugin-wc';
import globals from 'globals';
import ts from 'typescript-eslint';
import { globalNames, members } from './browsers.config.mjs';
import manifest from './package.json' with { type: 'json' };

const EXACT_MATH = 'abs|min|max|floor|ceil|round|trunc|sign|sqrt|imul|PI';
const TOO_NEW = "It is missing from a browser in package.json's browserslist.";
const message = 'The rules must give the same round in every JavaScript engine.';

export default ts.config(
  { ignores: ['dist', 'demo/prize/data'] },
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
  {
    files: ['src/**/*.ts'],
    plugins: { tscompat },
    settings: {
      // The plugin's name for what it should let by.
      polyfills: [
        'KeyboardEvent.repeat', // Older Chromes have it, with a fault while several keys are held.
        'Navigator.share', // Its failure is caught, and the text is copied.
        'TouchEvent', // A browser without it sends none.
        'Translator', // Our own class.
      ],
    },
    rules: {
      'tscompat/tscompat': ['error', { browserslist: manifest.browserslist }],
      'no-restricted-globals': ['error', ...globalNames.map((name) => ({ name, message: TOO_NEW }))],
      'no-restricted-properties': ['error', ...members.map((member) => ({ ...member, message: TOO_NEW }))],
    },
  },
  {
    files: ['src/{engine,config}/**', 'src/content/*/species/**'],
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
