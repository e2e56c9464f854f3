// WordPress's own libraries, which it loads as globals before the editor's script.
export const { blockEditor, blocks, components, data, serverSideRender } = window.wp;
export const { createElement: h, Fragment, useCallback, useMemo, useState } = window.wp.element;
export const { __, sprintf } = window.wp.i18n;

/** From block.php: the addresses of the game's scripts, and all of schema.json. */
export const plugin = window.fishingTimeEditor;
