// The panels of the game itself: its fish, scene and rules.
import { defaultOf } from './fields.js';
import { FishPicker } from './fish-picker.js';
import { hasVoyage, placeOf } from './places.js';
import { __, h } from './wp.js';

const PLACES = {
  '': __('Coral reef', 'fishing-time'),
  kelp: __('Kelp forest', 'fishing-time'),
  ice: __('Ice', 'fishing-time'),
  abyss: __('Abyss', 'fishing-time'),
};
const THEMES = {
  '': __('Day', 'fishing-time'),
  sunset: __('Sunset', 'fishing-time'),
  night: __('Night', 'fishing-time'),
};

const fish = ({ bind, faults, panel, toggle, values }) =>
  panel(__('Built-in fish', 'fishing-time'), () => [
    h(FishPicker, {
      ...bind('roster', __('Fish that swim, with their points', 'fishing-time')),
      place: placeOf(values),
      fault: faults.roster,
    }),
    toggle('deep-sea', __('Add the deep-sea catches', 'fishing-time')),
  ]);

const scene = ({ panel, select, text }) =>
  panel(__('Place and look', 'fishing-time'), () => [
    select('place', __('Place', 'fishing-time'), PLACES, {
      help: __('Each has its own fish. All but the reef offer the voyage, unless you switch it off.', 'fishing-time'),
    }),
    select('theme', __('Time of day', 'fishing-time'), THEMES),
    text('font', __('Font', 'fishing-time'), { placeholder: 'Georgia, serif' }),
    text('radius', __('Corner radius in pixels', 'fishing-time')),
  ]);

const rules = ({ panel, set, text, toggle, values }) =>
  panel(__('Rules and voyage', 'fishing-time'), () => [
    text('duration', __('Seconds in a round', 'fishing-time'), { placeholder: defaultOf('duration') }),
    toggle('end-on-win', __('End the round on a win', 'fishing-time')),
    toggle('muted', __('Start without sound', 'fishing-time')),
    toggle('voyage', __('Offer the voyage', 'fishing-time'), {
      checked: hasVoyage(values),
      // A blank would leave it to the place.
      onChange: (on) => set('voyage')(on || 'off'),
      help: __('A longer game through four places, beside Play. It wins no prize.', 'fishing-time'),
    }),
    text('idle-reset', __('Idle seconds before a reset', 'fishing-time'), {
      placeholder: __('Never', 'fishing-time'),
      help: __("For a kiosk: the start screen returns, and the last visitor's settings are forgotten.", 'fishing-time'),
    }),
  ]);

export const gamePanels = (fields) => [fish, scene, rules].map((make) => make(fields));
