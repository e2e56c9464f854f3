// The controls of the settings panel.
(({ blockEditor, components, element, i18n }, editor) => {
  const { createElement: h } = element;
  const { __ } = i18n;
  const { BaseControl, Button, SelectControl, TextControl, ToggleControl } = components;

  /** WordPress stores these characters as entities when an Author saves a block. */
  const ENTITIES = { '&amp;': '&', '&lt;': '<', '&gt;': '>' };
  const plain = (value = '') => String(value).replace(/&(amp|lt|gt);/g, (entity) => ENTITIES[entity]);

  /** Makes controls that each edit one key of `values`. An empty value is removed, which means the default. */
  editor.fieldsOf = (values, onChange) => {
    const set = (key) => (value) => onChange({ ...values, [key]: value || undefined });
    const bound = new Set();
    const bind = (key, label) => {
      bound.add(key);
      return { label, value: plain(values[key]), onChange: set(key) };
    };
    const text = (key, label, props) => h(TextControl, { ...bind(key, label), ...props });
    const library = ({ open }) =>
      h(Button, { variant: 'secondary', onClick: open }, __('Choose from the media library', 'fishing-time'));

    return {
      /** The keys that have a control so far. */
      bound,
      bind,
      text,
      toggle: (key, label) =>
        h(ToggleControl, { ...bind(key, label), value: undefined, checked: Boolean(values[key]) }),
      select: (key, label, labels) =>
        h(SelectControl, {
          ...bind(key, label),
          options: Object.entries(labels).map(([value, label]) => ({ value, label })),
        }),
      picture: (key, label) =>
        h(
          BaseControl,
          null,
          text(key, label, { type: 'url' }),
          h(
            blockEditor.MediaUploadCheck,
            null,
            h(blockEditor.MediaUpload, {
              allowedTypes: ['image'],
              // The game draws pictures small, so a camera's original would only slow the page.
              onSelect: ({ sizes, url }) => set(key)(sizes?.medium?.url ?? url),
              render: library,
            }),
          ),
        ),
    };
  };
})(window.wp, window.fishingTimeEditor);
