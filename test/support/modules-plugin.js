import { buildSync } from 'esbuild';

const TIMERS = '@sinonjs/fake-timers';
const { outputFiles } = buildSync({
  entryPoints: [TIMERS],
  bundle: true,
  format: 'esm',
  write: false,
  external: ['timers', 'timers/promises', 'util'],
});

const MODULES = {
  [TIMERS]: outputFiles[0].text,
  'node:test': 'export const { describe, it, before, after, beforeEach, afterEach } = window;',
};

/** Serves the imports that a browser cannot load as they are: a CommonJS package, and Mocha in place of `node:test`. */
export function modulesPlugin() {
  const pathOf = (name) => `/modules/${name.replace(/\W/g, '-')}.js`;
  return {
    name: 'modules',
    resolveImport: ({ source }) => (Object.hasOwn(MODULES, source) ? pathOf(source) : undefined),
    serve: ({ path }) => Object.entries(MODULES).find(([name]) => pathOf(name) === path)?.[1],
  };
}
