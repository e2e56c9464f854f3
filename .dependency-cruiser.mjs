/** What each folder of src/ may import besides itself. Imports point inward. */
const LAYERS = {
  content: [],
  i18n: ['content'],
  config: ['content', 'i18n'],
  engine: ['content', 'config'],
  balance: ['config', 'engine'],
  render: ['content', 'engine'],
  audio: ['content', 'engine'],
  input: ['engine'],
  records: ['engine', 'input'],
  hud: ['content', 'i18n', 'engine', 'input', 'render'],
  packs: ['content', 'i18n', 'engine', 'render', 'audio', 'input', 'records', 'hud'],
  voyage: ['content', 'i18n', 'config', 'engine', 'render', 'audio', 'input', 'records', 'hud', 'packs'],
  element: ['content', 'i18n', 'config', 'engine', 'render', 'audio', 'input', 'records', 'packs', 'hud'],
  'integrations/shared': ['content', 'config'],
  builder: ['content', 'i18n', 'config', 'engine', 'balance', 'render', 'element', 'integrations/(iframe|shared)'],
};

const forbid = (name, from, to) => ({ name, severity: 'error', from, to });

export default {
  options: { tsPreCompilationDeps: true, doNotFollow: 'node_modules', exclude: ['^dist', '^src/.*\\.js$'] },
  forbidden: [
    forbid('no-circles', {}, { circular: true }),
    ...Object.entries(LAYERS).map(([layer, allowed]) =>
      forbid(
        'imports-point-inward',
        { path: `^src/${layer}/` },
        { path: '^src/', pathNot: `^src/(${[layer, ...allowed].join('|')})/` },
      ),
    ),
    forbid(
      'lit-only-in-views',
      { path: '^src/', pathNot: '^src/(hud|element|builder)/' },
      { path: '(^|/)lit(/|$)', dependencyTypesNot: ['type-only'] },
    ),
    forbid(
      'no-drawings-on-a-server',
      { path: '^src/(engine|voyage|balance)/index' },
      { path: '^src/content/\\w+/species/', reachable: true },
    ),
    forbid(
      'a-pack-carries-no-lit',
      { path: '^src/(packs|voyage)/' },
      { path: '^src/hud/', dependencyTypesNot: ['type-only'] },
    ),
    forbid(
      'only-the-newest-rules-in-a-browser',
      { path: '^src/script' },
      { path: '^src/engine/rulesets/released', reachable: true },
    ),
  ],
};
