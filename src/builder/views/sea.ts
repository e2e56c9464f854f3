import { html, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { live } from 'lit/directives/live.js';
import { isInRoster } from '../../config/roster-reader.js';
import { LANGUAGES } from '../../i18n/languages/index.js';
import { fishOf, placeNamed, toggleFish } from '../../integrations/shared/fish.js';
import { paintPortrait } from '../../render/portrait.js';
import type { Form } from './form.js';

const PLACE_NAMES = Object.entries({ '': 'Coral reef', kelp: 'Kelp forest', ice: 'Under the ice', abyss: 'The abyss' });
const THEME_NAMES = Object.entries({ '': 'Day', sunset: 'Sunset', night: 'Night' });
const PROFILE_NAMES = Object.entries({ '': 'To suit the screen', desktop: 'Desktop', mobile: 'Mobile' });
const LANGUAGE_NAMES = Object.keys(LANGUAGES).map(
  (lang) => [lang, new Intl.DisplayNames('en', { type: 'language' }).of(lang)!] as const,
);

function fish(form: Form): TemplateResult {
  const { place: name, roster = 'classic' } = form.editor.review.game.attributes;
  const place = placeNamed(name);
  const choose = (chosen: string): void => form.editor.set(form.sheet, 'roster', chosen);
  const tiles = fishOf(place).map(
    (species) =>
      html`<label>
        <input
          class="unseen"
          type="checkbox"
          name="roster"
          value=${species.id}
          .checked=${live(isInRoster(roster, species.id))}
          @change=${() => choose(toggleFish(roster, place, species.id))}
        />
        ${guard([species], () => paintPortrait(species))}${species.name}
      </label>`,
  );
  return html`<fieldset id="${form.id('roster')}-group">
    <legend>Who else swims</legend>
    <div class="fish">${tiles}</div>
    <div class="row">
      <button id="all" @click=${() => choose('')}>All of them</button>
      <button id="none" @click=${() => choose('none')}>Only my products</button>
    </div>
    ${form.notes('roster')}
  </fieldset>`;
}

export function sea(form: Form): TemplateResult {
  const { place } = form.editor.review.game.attributes;
  return html`<div class="fields">${form.select('place', PLACE_NAMES)} ${form.select('theme', THEME_NAMES)}</div>
    ${fish(form)}
    <div class="fields">
      ${form.tick('deep-sea')}${form.tick('voyage', !!place, 'It does not lead to your prize.')}
    </div>`;
}

export function advanced(form: Form): TemplateResult {
  return html`<div class="fields">
    ${form.select('lang', [['', 'Automatic'], ...LANGUAGE_NAMES])}
    ${form.text('idle-reset', 'Never', 'Seconds without a touch, such as 60.')}
    ${form.text('seed', 'A new sea each round', '“daily” gives everyone the same sea for a day.')}
    ${form.select('profile', PROFILE_NAMES)}
    ${form.text('storage', 'default', 'The name that best scores are kept under, or “off”.')}
    ${form.text('share-url', 'The game’s page')} ${form.text('messages', '{"play": "Go!"}', 'As JSON, by key.')}
    ${form.tick('share', true)}${form.tick('muted')}${form.tick('end-on-win')}
  </div>`;
}
