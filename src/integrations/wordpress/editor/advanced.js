// The fields in WordPress's own Advanced panel.
import { __, plugin } from './wp.js';

const LABELS = {
  seed: __('Seed', 'fishing-time'),
  profile: __('Profile', 'fishing-time'),
  storage: __('Storage', 'fishing-time'),
  messages: __('Messages', 'fishing-time'),
  share: __('Share button', 'fishing-time'),
  'share-url': __('Link to share', 'fishing-time'),
};

/** One for each of the game's settings that has no control yet, so that a new setting is offered unasked. */
export const advancedFields = ({ bound, text }) =>
  plugin.settings
    .filter(({ attribute }) => !bound.has(attribute) && attribute !== 'species')
    .map(({ attribute, description, default: placeholder }) =>
      text(attribute, LABELS[attribute] ?? attribute, { placeholder, help: description.replaceAll('`', '') }),
    );
