// The panel of the site's own catches.
import { MAX_DEFINITIONS } from '../../../../dist/lib/config/roster.js';
import { fieldsOf, marked } from './fields.js';
import { Thumbnail } from './picture.js';
import { toTyped } from './stored-text.js';
import { __, components, h, sprintf, useState } from './wp.js';

const { Button, PanelBody } = components;

const RARITIES = {
  common: __('Common', 'fishing-time'),
  '': __('Uncommon', 'fishing-time'),
  rare: __('Rare', 'fishing-time'),
  epic: __('Epic', 'fishing-time'),
  legendary: __('Legendary', 'fishing-time'),
};

const hasAny = (faults) => Object.keys(faults).length > 0;

function CatchFields({ values, faults, onChange, onRemove }) {
  const { picture, select, text } = fieldsOf(values, faults, onChange);
  return h(
    'div',
    null,
    picture('src', __('Picture', 'fishing-time'), { fills: { title: 'name' } }),
    text('emoji', __('Or an emoji', 'fishing-time')),
    text('name', __('Name', 'fishing-time')),
    text('points', __('Points', 'fishing-time')),
    select('rarity', __('Rarity', 'fishing-time'), RARITIES),
    text('size', __('Size in pixels', 'fishing-time'), {
      placeholder: '76',
      help: __('One number, or 120x60 for a long picture.', 'fishing-time'),
    }),
    h(Button, { variant: 'link', isDestructive: true, onClick: onRemove }, __('Remove this catch', 'fishing-time')),
  );
}

function Catch({ number, open, onToggle, ...props }) {
  const { name, src, emoji, points } = props.values ?? {};
  return h(
    'div',
    { className: 'fishing-time-catch' },
    h(
      Button,
      { 'aria-expanded': open, onClick: onToggle },
      src
        ? h(Thumbnail, { address: toTyped(src) })
        : h('span', { className: 'fishing-time-thumbnail' }, toTyped(emoji)),
      marked(toTyped(name) || sprintf(__('Catch %d', 'fishing-time'), number), hasAny(props.faults)),
      h('small', null, toTyped(points)),
    ),
    open && h(CatchFields, props),
  );
}

/** `update` takes a function from the catches to the new ones. One is open at a time, as a shop may have dozens. */
export function CatchesPanel({ catches, faults, update }) {
  const [opened, setOpened] = useState();
  const add = () => {
    setOpened(catches.length);
    update((all) => [...all, { points: '100' }]);
  };
  const remove = (index) => {
    setOpened(undefined);
    update((all) => all.filter((_, i) => i !== index));
  };
  return h(
    PanelBody,
    { title: marked(__('Your own catches', 'fishing-time'), faults.some(hasAny)) },
    !catches.length && h('p', null, __('Let your products swim among the fish.', 'fishing-time')),
    catches.map((values, index) =>
      h(Catch, {
        key: index,
        values,
        faults: faults[index],
        number: index + 1,
        open: index === opened,
        onToggle: () => setOpened(index === opened ? undefined : index),
        onChange: (changes) => update((all) => all.map((each, i) => (i === index ? { ...each, ...changes } : each))),
        onRemove: () => remove(index),
      }),
    ),
    h(
      Button,
      { variant: 'primary', disabled: catches.length >= MAX_DEFINITIONS, onClick: add },
      __('Add a catch', 'fishing-time'),
    ),
  );
}
