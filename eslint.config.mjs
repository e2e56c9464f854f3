import js from '@eslint/js';
import lit from 'eslint-plugin-lit';
import wc from 'eslint-plugin-wc';
import globals from 'globals';
import ts from 'typescript-eslint';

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
