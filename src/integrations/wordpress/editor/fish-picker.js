// The built-in fish as checkboxes, each with the picture that the game paints of it. It edits `roster`.
import { isInRoster } from '../../../../dist/lib/config/roster-reader.js';
import { readSetting } from '../../../../dist/lib/config/settings.js';
import { fishOf, toggleFish } from '../../../../dist/lib/integrations/shared/fish.js';
import { paintPortrait } from '../../../../dist/lib/render/portrait.js';
import { Fault } from './fields.js';
import { __, components, h, useCallback } from './wp.js';

const { Button } = components;

function Fish({ species, ...input }) {
  const paint = useCallback((node) => node?.replaceChildren(paintPortrait(species)), [species]);
  return h(
    'label',
    null,
    h('input', { type: 'checkbox', ...input }),
    h('span', { ref: paint }),
    species.name,
    ' ',
    h('small', null, species.points),
  );
}

export function FishPicker({ label, value, onChange, place, fault }) {
  const chosen = readSetting('roster', value).value ?? 'classic';
  return h(
    'fieldset',
    { className: 'fishing-time-fish' },
    h('legend', null, label),
    h(
      'div',
      { className: 'fishing-time-row' },
      h(Button, { variant: 'secondary', onClick: () => onChange('') }, __('All', 'fishing-time')),
      h(Button, { variant: 'secondary', onClick: () => onChange('none') }, __('None', 'fishing-time')),
    ),
    h('div', { role: 'status' }, h(Fault, null, fault)),
    h(
      'div',
      { className: 'fishing-time-shoal' },
      fishOf(place).map((species) =>
        h(Fish, {
          key: species.id,
          species,
          checked: isInRoster(chosen, species.id),
          onChange: () => onChange(toggleFish(chosen, place, species.id)),
        }),
      ),
    ),
  );
}
