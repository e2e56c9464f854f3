// The built-in fish as checkboxes, each with the picture that the game paints of it. It edits `roster`.
import { readRoster } from '../../../../dist/lib/config/roster.js';
import { readSetting } from '../../../../dist/lib/config/settings.js';
import { REEF_IDS } from '../../../../dist/lib/content/reef/numbers.js';
import { paintPortrait } from '../../../../dist/lib/render/portrait.js';
import { Fault } from './fields.js';
import { rulesetOf } from './places.js';
import { __, components, h, useCallback } from './wp.js';

const { Button } = components;

/** `roster` can name only the reef's species. A place's own swim if it begins with `classic`. */
function rosterOf(ids, withPlaces) {
  if (!withPlaces) return ids.join(' ') || 'none';
  const leftOut = REEF_IDS.filter((id) => !ids.includes(id));
  return leftOut.length ? ['classic', ...leftOut].join(' -') : '';
}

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
  const ruleset = rulesetOf(place);
  const swimming = readRoster(chosen, [], ruleset).roster;
  const isFixed = ({ id }) => !REEF_IDS.includes(id);
  const hasOwn = ruleset.species.some(isFixed);

  function toggle(id) {
    // With those that do not swim here, so that the choice survives a change of place.
    const words = chosen.split(' ');
    const classic = words[0] === 'classic';
    const isOn = (each) => (classic ? !words.includes(`-${each}`) : words.includes(each));
    const ids = REEF_IDS.filter((each) => isOn(each) !== (each === id));
    onChange(rosterOf(ids, hasOwn ? classic : ids.length > 0));
  }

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
    hasOwn && h('p', null, __("This place's own fish come and go together, with All and None.", 'fishing-time')),
    h(
      'div',
      { className: 'fishing-time-shoal' },
      ruleset.species.map((species) =>
        h(Fish, {
          key: species.id,
          species,
          checked: swimming.includes(species),
          disabled: isFixed(species),
          onChange: () => toggle(species.id),
        }),
      ),
    ),
  );
}
