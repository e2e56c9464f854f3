// The panels of the game's rules, look and words.
import { Fault, fieldsOf } from './fields.js';
import { __, blockEditor, components, Fragment, h, plugin } from './wp.js';

const { PanelBody } = components;

const COLOURS = {
  sky: __('Sky', 'fishing-time'),
  water: __('Water', 'fishing-time'),
  boat: __('Boat', 'fishing-time'),
  accent: __('Accent', 'fishing-time'),
  panel: __('Panels', 'fishing-time'),
  text: __('Text', 'fishing-time'),
};
const THEMES = {
  '': __('Day', 'fishing-time'),
  sunset: __('Sunset', 'fishing-time'),
  night: __('Night', 'fishing-time'),
};

const nameOfLanguage = (tag) => new Intl.DisplayNames(tag, { type: 'language' }).of(tag);
const LANGUAGES = {
  '': __("The site's", 'fishing-time'),
  ...Object.fromEntries(plugin.languages.map((tag) => [tag, nameOfLanguage(tag)])),
};

/** `update` takes a function from the settings to the new ones. */
export function SettingsPanels({ settings, faults, update }) {
  const onChange = (changes) => update((latest) => ({ ...latest, ...changes }));
  const { bound, bind, picture, select, text, toggle } = fieldsOf(settings, faults, onChange);
  const defaultOf = (name) => plugin.settings.find(({ attribute }) => attribute === name).default;
  return h(
    Fragment,
    null,
    h(
      PanelBody,
      { title: __('Rules', 'fishing-time') },
      text('duration', __('Seconds in a round', 'fishing-time'), { placeholder: defaultOf('duration') }),
      text('win-score', __('Score that wins', 'fishing-time'), { placeholder: defaultOf('win-score') }),
      toggle('end-on-win', __('End the round on a win', 'fishing-time')),
      toggle('muted', __('Start without sound', 'fishing-time')),
      toggle('deep-sea', __('Add the deep-sea catches', 'fishing-time')),
      text('roster', __('Built-in catches', 'fishing-time'), {
        placeholder: defaultOf('roster'),
        help: __('classic, none, or a list such as: tuna crab bottle', 'fishing-time'),
      }),
      text('seed', __('Seed', 'fishing-time'), {
        help: __('The same text gives the same sea. "daily" gives a new one each day.', 'fishing-time'),
      }),
    ),
    h(
      PanelBody,
      { title: __('Look', 'fishing-time'), initialOpen: false },
      select('theme', __('Time of day', 'fishing-time'), THEMES),
      text('font', __('Font', 'fishing-time'), { placeholder: 'Georgia, serif' }),
      text('radius', __('Corner radius in pixels', 'fishing-time')),
      picture('logo', __('Logo', 'fishing-time')),
      settings.logo && text('logo-alt', __('Alternative text of the logo', 'fishing-time')),
    ),
    h(
      blockEditor.PanelColorSettings,
      {
        title: __('Colours', 'fishing-time'),
        colorSettings: Object.entries(COLOURS).map(([key, label]) => bind(key, label)),
      },
      // The panel is a grid of two columns.
      h(
        'div',
        { style: { gridColumn: '1 / -1' } },
        Object.keys(COLOURS).map((key) => h(Fault, { key }, faults[key])),
      ),
    ),
    h(
      PanelBody,
      { title: __('Words', 'fishing-time'), initialOpen: false },
      text('intro', __('On the start screen', 'fishing-time')),
      text('win', __('After a win', 'fishing-time'), {
        help: __("Anyone can read this and its link in the page's source.", 'fishing-time'),
      }),
      text('win-link', __('Link after a win', 'fishing-time'), { inputMode: 'url' }),
      text('lose', __('After a loss', 'fishing-time')),
      // With the saved tag, which may be another: pt-BR.
      select('lang', __('Language', 'fishing-time'), {
        ...(settings.lang && { [settings.lang]: settings.lang }),
        ...LANGUAGES,
      }),
    ),
    // Last, because it offers whichever of the game's settings have no control above.
    h(
      PanelBody,
      { title: __('More settings', 'fishing-time'), initialOpen: false },
      plugin.settings
        .filter(({ attribute, type }) => !bound.has(attribute) && type !== 'array')
        .map(({ attribute, description, default: placeholder }) =>
          text(attribute, attribute, { key: attribute, placeholder, help: description.replaceAll('`', '') }),
        ),
    ),
  );
}
