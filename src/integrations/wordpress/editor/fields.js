// The controls of the settings panel.
import { toStored, toTyped } from './stored-text.js';
import { __, blockEditor, components, Fragment, h } from './wp.js';

const { BaseControl, Button, SelectControl, TextControl, ToggleControl } = components;

export const Fault = ({ children }) =>
  children
    ? h('span', { className: 'fishing-time-fault', style: { display: 'block', color: '#cc1818' } }, children)
    : null;

/**
 * Makes controls that each edit one key of `values`, and show its message from `faults`. `onChange` is given only what
 * has changed. An empty value is removed, which means the default.
 */
export function fieldsOf(values, faults, onChange) {
  const set = (key) => (value) => onChange({ [key]: toStored(value) || undefined });
  const bound = new Set();
  const bind = (key, label) => {
    bound.add(key);
    return { label, value: toTyped(values[key]), onChange: set(key) };
  };
  // A control is described by its help, so a screen reader gives the message with the field.
  const control = (Control, key, label, { help, ...props } = {}) =>
    h(Control, {
      ...bind(key, label),
      value: toTyped(values[key]) ?? '',
      'aria-invalid': key in faults,
      help: (help || faults[key]) && h(Fragment, null, h(Fault, null, faults[key]), help),
      ...props,
    });
  // Never type="number", which gives a blank for what it cannot read, and so no message.
  const text = (key, label, props) => control(TextControl, key, label, props);
  const library = ({ open }) =>
    h(Button, { variant: 'secondary', onClick: open }, __('Choose from the media library', 'fishing-time'));

  return {
    /** The keys that have a control so far. */
    bound,
    bind,
    text,
    toggle: (key, label) => h(ToggleControl, { ...bind(key, label), value: undefined, checked: Boolean(values[key]) }),
    select: (key, label, labels) =>
      control(SelectControl, key, label, {
        options: Object.entries(labels).map(([value, label]) => ({ value, label })),
      }),
    picture: (key, label) =>
      h(
        BaseControl,
        null,
        text(key, label, { inputMode: 'url' }),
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
}
