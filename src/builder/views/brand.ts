import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import type { Theme } from '../../content/place.js';
import { placeNamed } from '../../integrations/shared/fish.js';
import { HULL_PAINT } from '../../render/boat-art.js';
import { asHex, USUAL_ACCENT } from '../design/colour.js';
import type { Fields } from '../design/design.js';
import { LABELS } from '../design/labels.js';
import type { Form } from './form.js';
import { pictureField } from './picture-field.js';

/** Where each picker starts. Nothing is written until it is moved. */
const SWATCHES: Fields = { boat: HULL_PAINT, accent: USUAL_ACCENT, panel: '#fff6df', text: '#1d2140' };

function colour(form: Form, name: string): TemplateResult {
  const { styles, attributes } = form.editor.review.game;
  const palette = placeNamed(attributes.place).palettes[(attributes.theme ?? 'day') as Theme];
  const shown = styles[name] ?? SWATCHES[name] ?? palette[name as 'sky' | 'water'];
  const picker = html`<div class="colour">
    <input
      type="color"
      aria-label="Pick a colour: ${LABELS[name]!}"
      .value=${live(asHex(shown))}
      @input=${form.set(name)}
    />
    ${form.input(name, 'Usual')}
  </div>`;
  return form.field(name, picker);
}

export function brand(form: Form): TemplateResult {
  return html`${pictureField(form, 'logo')}
    ${form.editor.review.game.content.logo ? form.text('logo-alt', '', 'Read aloud to those who cannot see it.') : nothing}
    <div class="fields colours">${['accent', 'water', 'sky', 'boat', 'panel'].map((name) => colour(form, name))}</div>
    <div class="fields">${form.text('title', 'Fishing Time')}${form.text('intro', 'Catch our new range!')}</div>
    <details>
      <summary>Mascot, backdrop and font</summary>
      ${pictureField(form, 'mascot-src', 'Sits in place of the fisher.')}
      ${pictureField(form, 'backdrop-src', 'A wide picture in place of the scenery. The waterline lies near its top.')}
      <div class="fields">
        ${form.text('font', 'Georgia, serif', 'One that visitors or your site already have.')}
        ${form.text('radius', '12', '0 is square.')} ${colour(form, 'text')}
      </div>
    </details>`;
}
