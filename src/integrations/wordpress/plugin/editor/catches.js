// The panel of the site's own catches.
(({ components, element, i18n }, editor) => {
  const { createElement: h } = element;
  const { __, sprintf } = i18n;
  const { Button, PanelBody } = components;

  function Catch({ values, number, onChange, onRemove }) {
    const { picture, text } = editor.fieldsOf(values, onChange);
    const complete = values.name && values.points && (values.src || values.emoji);
    return h(
      'fieldset',
      { style: { minWidth: 0, marginBottom: 16, paddingBottom: 16, borderBottom: '1px solid #ddd' } },
      h('legend', { style: { fontWeight: 600, marginBottom: 8 } }, sprintf(__('Catch %d', 'fishing-time'), number)),
      text('name', __('Name', 'fishing-time'), { maxLength: 60 }),
      text('points', __('Points', 'fishing-time'), { type: 'number' }),
      picture('src', __('Picture', 'fishing-time')),
      text('emoji', __('Or an emoji', 'fishing-time')),
      !complete && h('p', null, __('A catch needs a name, points, and a picture or an emoji.', 'fishing-time')),
      h(Button, { variant: 'link', isDestructive: true, onClick: onRemove }, __('Remove this catch', 'fishing-time')),
    );
  }

  editor.CatchesPanel = ({ catches, onChange }) =>
    h(
      PanelBody,
      { title: __('Your own catches', 'fishing-time'), initialOpen: false },
      catches.map((values, index) =>
        h(Catch, {
          key: index,
          values,
          number: index + 1,
          onChange: (changed) => onChange(catches.map((each, i) => (i === index ? changed : each))),
          onRemove: () => onChange(catches.filter((_, i) => i !== index)),
        }),
      ),
      h(
        Button,
        { variant: 'primary', onClick: () => onChange([...catches, { points: '100' }]) },
        __('Add a catch', 'fishing-time'),
      ),
    );
})(window.wp, window.fishingTimeEditor);
