// What a shop's owner asks for first, after the products: logo, colours, title and prize.
import { readSetting } from '../../../../dist/lib/config/settings.js';
import { defaultOf, Fault } from './fields.js';
import { __, blockEditor, h, plugin } from './wp.js';

const COLOURS = {
  sky: __('Sky', 'fishing-time'),
  water: __('Water', 'fishing-time'),
  boat: __('Boat', 'fishing-time'),
  accent: __('Accent', 'fishing-time'),
  panel: __('Panels', 'fishing-time'),
  text: __('Text', 'fishing-time'),
};

const nameOfLanguage = (tag) => new Intl.DisplayNames(tag, { type: 'language' }).of(tag);
const LANGUAGES = {
  '': __("The site's", 'fishing-time'),
  ...Object.fromEntries(plugin.languages.map((tag) => [tag, nameOfLanguage(tag)])),
};

const pictures = ({ panel, picture, text, values }) =>
  panel(__('Logo and pictures', 'fishing-time'), () => [
    picture('logo', __('Logo', 'fishing-time'), { fills: { alt: 'logo-alt' } }),
    values.logo && text('logo-alt', __('Alternative text of the logo', 'fishing-time')),
    picture('mascot-src', __('Mascot in the boat', 'fishing-time')),
    picture('backdrop-src', __('Backdrop', 'fishing-time'), {
      size: 'large',
      help: __('In place of the scenery. The waterline lies near its top.', 'fishing-time'),
    }),
  ]);

function colours({ bind, claim, faults }) {
  const title = __('Colours', 'fishing-time');
  const colorSettings = Object.entries(COLOURS).map(([key, label]) => bind(key, label));
  claim(title);
  return h(
    blockEditor.PanelColorSettings,
    { title, colorSettings },
    // The panel is a grid of two columns.
    h(
      'div',
      { style: { gridColumn: '1 / -1' } },
      Object.keys(COLOURS).map((key) => h(Fault, { key }, faults[key])),
    ),
  );
}

const words = ({ panel, select, text }) =>
  panel(__('Title and words', 'fishing-time'), () => [
    text('title', __('Title of the game', 'fishing-time'), { placeholder: 'Fishing Time' }),
    text('intro', __('On the start screen', 'fishing-time')),
    text('lose', __('After a loss', 'fishing-time')),
    select('lang', __('Language', 'fishing-time'), LANGUAGES),
  ]);

function prize({ panel, text, values }) {
  const target = readSetting('winScore', values['win-score']).value ?? defaultOf('win-score');
  const link = (key, label) => text(key, label, { inputMode: 'url', placeholder: 'https://' });
  const stars = (count) => h('div', { className: 'fishing-time-stars', 'aria-hidden': true }, '★'.repeat(count));
  return panel(__('Prize', 'fishing-time'), () => [
    h('p', null, __("Anyone can read these texts and links in the page's source.", 'fishing-time')),
    text('win-score', __('Score that wins', 'fishing-time'), { placeholder: defaultOf('win-score') }),
    text('stars', __('Scores for two and three stars', 'fishing-time'), { placeholder: `${target * 2} ${target * 3}` }),
    stars(1),
    text('win', __('After a win', 'fishing-time'), { placeholder: __('Such as a coupon code', 'fishing-time') }),
    link('win-link', __('Link after a win', 'fishing-time')),
    stars(2),
    text('win-2', __('After two stars', 'fishing-time'), { placeholder: __('The same as for a win', 'fishing-time') }),
    link('win-2-link', __('Link after two stars', 'fishing-time')),
    stars(3),
    text('win-3', __('After three stars', 'fishing-time'), {
      placeholder: __('The same as for two stars', 'fishing-time'),
    }),
    link('win-3-link', __('Link after three stars', 'fishing-time')),
  ]);
}

export const brandPanels = (fields) => [pictures, colours, words, prize].map((make) => make(fields));
