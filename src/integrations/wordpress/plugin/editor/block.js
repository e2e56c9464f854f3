// Registers the block, whose preview is the real game as PHP renders it.
(({ blockEditor, blocks, components, element, serverSideRender }, editor) => {
  const { createElement: h } = element;
  const loaded = new WeakSet();

  /** The canvas may be an iframe, whose custom elements are its own, so the game is loaded where the block is. */
  function loadGame(node) {
    const page = node?.ownerDocument;
    if (!page || loaded.has(page)) return;
    loaded.add(page);
    for (const src of editor.scripts) page.head.append(Object.assign(page.createElement('script'), { src }));
  }

  function Edit({ name, attributes: { settings = {}, catches = [] }, setAttributes }) {
    return h(
      'div',
      blockEditor.useBlockProps({ ref: loadGame }),
      h(
        blockEditor.InspectorControls,
        null,
        h(editor.SettingsPanels, { settings, onChange: (settings) => setAttributes({ settings }) }),
        h(editor.CatchesPanel, { catches, onChange: (catches) => setAttributes({ catches }) }),
      ),
      // Disabled, so that clicks select the block and keys stay with the editor.
      h(
        components.Disabled,
        null,
        h(serverSideRender, { block: name, attributes: { settings, catches }, httpMethod: 'POST' }),
      ),
    );
  }

  blocks.registerBlockType('fishing-time/game', { edit: Edit, save: () => null });
})(window.wp, window.fishingTimeEditor);
