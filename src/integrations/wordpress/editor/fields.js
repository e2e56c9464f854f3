// The controls of the settings panel.
import { PictureField } from './picture.js';
import { toStored, toTyped } from './stored-text.js';
import { __, components, Fragment, h, plugin } from './wp.js';

const { PanelBody, SelectControl, TextControl, ToggleControl } = components;

export const Fault = ({ children }) => (children ? h('span', { className: 'fishing-time-fault' }, children) : null);

/** A heading, with a mark while a field that may be folded away under it has a fault. */
export const marked = (title, faulty) =>
  h('span', null, title, faulty && h('span', { className: 'fishing-time-mark' }, ' ', __('Check', 'fishing-time')));

export const defaultOf = (name) => plugin.settings.find(({ attribute }) => attribute === name).default;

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
  const panelOf = new Map();
  const claim = (title) => {
    const keys = [...bound].filter((key) => !panelOf.has(key));
    for (const key of keys) panelOf.set(key, title);
    return keys;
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

  return {
    values,
    faults,
    /** The keys that have a control so far. */
    bound,
    /** The title of each key's panel. */
    panelOf,
    /** Puts the keys that were bound since the last panel in the one with this title, and returns them. */
    claim,
    bind,
    set,
    text,
    toggle: (key, label, props) =>
      h(ToggleControl, { ...bind(key, label), value: undefined, checked: Boolean(values[key]), ...props }),
    /** A saved value that is not among `labels` is offered too, or the list would show another as chosen. */
    select(key, label, labels, props) {
      const saved = toTyped(values[key]) ?? '';
      const options = [...Object.entries(labels), ...(Object.hasOwn(labels, saved) ? [] : [[saved, saved]])];
      return control(SelectControl, key, label, {
        ...props,
        options: options.map(([value, label]) => ({ value, label })),
      });
    },
    /** `fills` names an empty field for each of the attachment's properties to fill. */
    picture(key, label, { size = 'medium', fills = {}, help } = {}) {
      const onSelect = (media) => {
        // A camera's original would only slow the page.
        set(key)(media.sizes?.[size]?.url ?? media.url);
        for (const [property, field] of Object.entries(fills)) if (!values[field]) set(field)(media[property]);
      };
      const field = text(key, label, { inputMode: 'url', placeholder: 'https://', help });
      return h(PictureField, { ...bind(key, label), onSelect }, field);
    },
    /** A closed panel of the controls that `makeControls` gives. */
    panel(title, makeControls) {
      const controls = makeControls();
      const faulty = claim(title).some((key) => key in faults);
      return h(PanelBody, { title: marked(title, faulty), initialOpen: false }, ...controls);
    },
  };
}
