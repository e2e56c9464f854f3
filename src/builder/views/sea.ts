import { html, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { live } from 'lit/directives/live.js';
import type { Place } from '../../content/place.js';
import { REEF } from '../../content/reef/index.js';
import { PLACES } from '../../content/voyage/index.js';
import { LANGUAGES } from '../../i18n/languages/index.js';
import { paintPortrait } from '../../render/portrait.js';
import type { Form } from './form.js';

const PLACE_NAMES = Object.entries({ '': 'Coral reef', kelp: 'Kelp forest', ice: 'Under the ice', abyss: 'The abyss' });
const THEME_NAMES = Object.entries({ '': 'Day', sunset: 'Sunset', night: 'Night' });
const PROFILE_NAMES = Object.entries({ '': 'To suit the screen', desktop: 'Desktop', mobile: 'Mobile' });
const LANGUAGE_NAMES = Object.keys(LANGUAGES).map(
  (lang) => [lang, new Intl.DisplayNames('en', { type: 'language' }).of(lang)!] as const,
);

export function placeOf({ editor }: Form): Place {
  return Object.values(PLACES).find(({ id }) => id === editor.review.game.attributes.place) ?? REEF;
}

/** The `roster` setting names the reef's species alone, so those of another place come all together or not at all. */
function fish(form: Form): TemplateResult {
  const place = placeOf(form);
  const words = (form.editor.review.game.attributes.roster ?? 'classic').split(' ');
  const swims = (id: string): boolean => (words[0] === 'classic' ? !words.includes(`-${id}`) : words.includes(id));
  const choose = (roster: string): void => form.editor.set(form.sheet, 'roster', roster);
  const toggle = (changed: string): void => {
    const out = place.species.filter(({ id }) => swims(id) === (id === changed)).map(({ id }) => id);
    choose(out.length === place.species.length ? 'none' : ['classic', ...out].join(' -'));
  };
  const tiles = place.species.map(
    (species) =>
      html`<label>
        <input
          class="unseen"
          type="checkbox"
          name="roster"
          value=${species.id}
          ?disabled=${place !== REEF}
          .checked=${live(swims(species.id))}
          @change=${() => toggle(species.id)}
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
