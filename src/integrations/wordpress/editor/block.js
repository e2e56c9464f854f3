// Registers the block, whose preview is the real game as PHP renders it.
import { advancedFields } from './advanced.js';
import { brandPanels } from './brand-panels.js';
import { CatchesPanel } from './catches.js';
import { FaultList } from './fault-list.js';
import { findFaults } from './faults.js';
import { fieldsOf } from './fields.js';
import { gamePanels } from './game-panels.js';
import { blockEditor, blocks, components, data, h, plugin, serverSideRender, useMemo } from './wp.js';

const EMPTY = { settings: {}, catches: [] };
const loaded = new WeakSet();

/** The canvas may be an iframe, whose custom elements are its own, so the game is loaded where the block is. */
function loadGame(node) {
  const page = node?.ownerDocument;
  if (!page || loaded.has(page)) return;
  loaded.add(page);
  for (const src of plugin.scripts) page.head.append(Object.assign(page.createElement('script'), { src }));
}

function Edit({ name, clientId, attributes: { settings = EMPTY.settings, catches = EMPTY.catches }, setAttributes }) {
  const faults = useMemo(() => findFaults(settings, catches), [settings, catches]);
  const registry = data.useRegistry();
  // From the store, because "Reset all" makes several changes before the block is rendered again.
  const updater = (key) => (change) => {
    const latest = registry.select('core/block-editor').getBlockAttributes(clientId);
    setAttributes({ [key]: change(latest[key] ?? EMPTY[key]) });
  };
  const onChange = (changes) => updater('settings')((latest) => ({ ...latest, ...changes }));
  const fields = fieldsOf(settings, faults.settings, onChange);
  return h(
    'div',
    blockEditor.useBlockProps({ ref: loadGame }),
    h(
      blockEditor.InspectorControls,
      null,
      h(CatchesPanel, { catches, faults: faults.catches, update: updater('catches') }),
      ...brandPanels(fields),
      ...gamePanels(fields),
    ),
    // After the panels, because it offers whichever of the game's settings have no control in them.
    h(blockEditor.InspectorAdvancedControls, null, ...advancedFields(fields)),
    h(FaultList, { faults, panelOf: fields.panelOf }),
    // Disabled, so that clicks select the block and keys stay with the editor.
    h(
      components.Disabled,
      null,
      h(serverSideRender, { block: name, attributes: { settings, catches }, httpMethod: 'POST' }),
    ),
  );
}

blocks.registerBlockType('fishing-time/game', { edit: Edit, save: () => null });
