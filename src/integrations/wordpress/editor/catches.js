// The panel of the site's own catches.
import { MAX_DEFINITIONS } from '../../../../dist/lib/config/roster.js';
import { fieldsOf } from './fields.js';
import { __, components, h, sprintf } from './wp.js';

const { Button, PanelBody } = components;

function Catch({ values, faults, number, onChange, onRemove }) {
  const { picture, text } = fieldsOf(values, faults, onChange);
  return h(
    'fieldset',
    { style: { minWidth: 0, marginBottom: 16, paddingBottom: 16, borderBottom: '1px solid #ddd' } },
    h('legend', { style: { fontWeight: 600, marginBottom: 8 } }, sprintf(__('Catch %d', 'fishing-time'), number)),
    text('name', __('Name', 'fishing-time')),
    text('points', __('Points', 'fishing-time')),
    picture('src', __('Picture', 'fishing-time')),
    text('emoji', __('Or an emoji', 'fishing-time')),
    h(Button, { variant: 'link', isDestructive: true, onClick: onRemove }, __('Remove this catch', 'fishing-time')),
  );
}

/** `update` takes a function from the catches to the new ones. */
export function CatchesPanel({ catches, faults, update }) {
  const add = () => update((all) => [...all, { points: '100' }]);
  return h(
    PanelBody,
    { title: __('Your own catches', 'fishing-time'), initialOpen: false },
    catches.map((values, index) =>
      h(Catch, {
        key: index,
        values,
        faults: faults[index],
        number: index + 1,
        onChange: (changes) => update((all) => all.map((each, i) => (i === index ? { ...each, ...changes } : each))),
        onRemove: () => update((all) => all.filter((_, i) => i !== index)),
      }),
    ),
    h(
      Button,
      { variant: 'primary', disabled: catches.length >= MAX_DEFINITIONS, onClick: add },
      __('Add a catch', 'fishing-time'),
    ),
  );
}
