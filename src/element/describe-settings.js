// The table of settings with its comments, for the files that are generated from it.
import { readFileSync } from 'node:fs';
import { SETTING_NAMES, SETTINGS } from '../../dist/lib/config/settings.js';
import { attributeName } from '../../dist/lib/config/values.js';
import ts from 'typescript';

const path = new URL('../config/settings.ts', import.meta.url);
const comments = new Map();

(function visit(node) {
  if (ts.isPropertyAssignment(node) && node.jsDoc) comments.set(node.name.text, node.jsDoc[0].comment);
  ts.forEachChild(node, visit);
})(ts.createSourceFile('settings.ts', readFileSync(path, 'utf8'), ts.ScriptTarget.Latest, true));

export const DESCRIBED_SETTINGS = SETTING_NAMES.map((property) => {
  const fallback = SETTINGS[property].default;
  return {
    property,
    attribute: attributeName(property),
    type: Array.isArray(fallback) ? 'array' : typeof fallback,
    default: typeof fallback === 'object' ? '' : `${fallback}`,
    description: comments.get(property).replaceAll('\n', ' '),
  };
});
