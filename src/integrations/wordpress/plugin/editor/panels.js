// The panels of the game's rules, look and words.
(({ blockEditor, components, element, i18n }, editor) => {
  const { createElement: h, Fragment } = element;
  const { __, sprintf } = i18n;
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

  editor.SettingsPanels = ({ settings, onChange }) => {
    const { bound, bind, picture, select, text, toggle } = editor.fieldsOf(settings, onChange);
    const defaultOf = (name) => editor.settings.find(({ attribute }) => attribute === name).default;
    return h(
      Fragment,
      null,
      h(
        PanelBody,
        { title: __('Rules', 'fishing-time') },
        text('duration', __('Seconds in a round', 'fishing-time'), {
          type: 'number',
          placeholder: defaultOf('duration'),
        }),
        text('win-score', __('Score that wins', 'fishing-time'), {
          type: 'number',
          placeholder: defaultOf('win-score'),
        }),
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
        text('radius', __('Corner radius in pixels', 'fishing-time'), { type: 'number', min: 0 }),
        picture('logo', __('Logo', 'fishing-time')),
        settings.logo && text('logo-alt', __('Alternative text of the logo', 'fishing-time')),
      ),
      h(blockEditor.PanelColorSettings, {
        title: __('Colours', 'fishing-time'),
        colorSettings: Object.entries(COLOURS).map(([key, label]) => ({ ...bind(key, label), value: settings[key] })),
      }),
      h(
        PanelBody,
        { title: __('Words', 'fishing-time'), initialOpen: false },
        text('intro', __('On the start screen', 'fishing-time')),
        text('win', __('After a win', 'fishing-time'), {
          help: __("Anyone can read this and its link in the page's source.", 'fishing-time'),
        }),
        text('win-link', __('Link after a win', 'fishing-time'), { type: 'url' }),
        text('lose', __('After a loss', 'fishing-time')),
        text('lang', __('Language', 'fishing-time'), {
          help: sprintf(
            __("One of %s. Leave it empty for the site's language.", 'fishing-time'),
            editor.languages.join(', '),
          ),
        }),
      ),
      // Last, because it offers whichever of the game's settings have no control above.
      h(
        PanelBody,
        { title: __('More settings', 'fishing-time'), initialOpen: false },
        editor.settings
          .filter(({ attribute, type }) => !bound.has(attribute) && type !== 'array')
          .map(({ attribute, description, default: placeholder }) =>
            text(attribute, attribute, { key: attribute, placeholder, help: description.replaceAll('`', '') }),
          ),
      ),
    );
  };
})(window.wp, window.fishingTimeEditor);
