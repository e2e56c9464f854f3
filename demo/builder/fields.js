// Builds the repeated parts of the forms, and shows what is wrong with a field.
import { SPECIES } from '../../dist/lib/engine/index.js';
import { LANGUAGES } from '../../dist/lib/i18n/languages/index.js';
import { HULL_PAINT } from '../../dist/lib/render/boat-art.js';
import { PALETTES } from '../../dist/lib/content/reef/palettes.js';
import { LANES } from '../../dist/lib/content/species.js';
import { COLOURS } from '../../dist/lib/integrations/iframe/look.js';
import manifest from '../../custom-elements.json' with { type: 'json' };
import { usualFields } from './catalogue.js';

/** Where each picker starts. Nothing is written until it is moved. */
const SWATCHES = { boat: HULL_PAINT, accent: '#ffc933', panel: '#fff6df', text: '#1d2140' };
const USUAL_LANES = usualFields(1).lanes;
let lastId = 0;

export const make = (tag, properties) => Object.assign(document.createElement(tag), properties);
const stamp = (id) => document.importNode(document.getElementById(id).content.firstElementChild, true);
const capitalise = (word) => word[0].toUpperCase() + word.slice(1);

function chip(name, value, text, checked) {
  const label = make('label');
  label.append(make('input', { type: 'checkbox', name, value, checked }), text);
  return label;
}

/** Ties each field's label, hint and place for a fault to its control. */
export function connectFields(root) {
  for (const field of root.querySelectorAll('.field')) {
    const control = field.querySelector('[name]');
    control.id = field.querySelector('label').htmlFor = `field-${++lastId}`;
    field.append(make('div', { className: 'fault', ariaLive: 'polite' }));
    const notes = [...field.querySelectorAll('small, .fault')];
    control.setAttribute('aria-describedby', notes.map((note, i) => (note.id = `${control.id}-${i}`)).join(' '));
  }
}

export function showFaults(faults) {
  for (const field of document.querySelectorAll('.field')) {
    const control = field.querySelector('[name]');
    const [fault, text] = [field.querySelector('.fault'), faults.has(control) ? `${faults.get(control)}.` : ''];
    control.ariaInvalid = faults.has(control);
    // A screen reader would say it again.
    if (fault.textContent !== text) fault.textContent = text;
  }
}

/** A field for each of the game's settings that the page does not lay out itself. Catches have forms of their own. */
export function otherSettings(form) {
  const { attributes } = manifest.modules[0].declarations[0];
  return attributes
    .filter(({ name, type }) => !form.elements[name] && type.text !== 'array')
    .map(({ name, description, default: placeholder = '' }) => {
      const field = make('div', { className: 'field long' });
      field.append(
        make('label', { textContent: name }),
        make('input', { name, placeholder }),
        make('small', { textContent: description.replaceAll('`', '') }),
      );
      return field;
    });
}

export function languageOptions() {
  return Object.keys(LANGUAGES).map((lang) => {
    const name = new Intl.DisplayNames(lang, { type: 'language' }).of(lang);
    return make('option', { value: lang, lang, textContent: capitalise(name) });
  });
}

export const rosterChips = () => SPECIES.map(({ id, name }) => chip('roster', id, name, true));

export function colourFields() {
  return COLOURS.map((name) => {
    const field = stamp('colour');
    const [label, input, picker] = field.children;
    label.textContent = capitalise(name);
    input.name = name;
    picker.ariaLabel = `Pick the ${name} colour`;
    picker.addEventListener('input', () => (input.value = picker.value));
    return field;
  });
}

/** Makes each picker show its typed colour, or else the theme's. */
export function showColours(form, styles) {
  const context = make('canvas').getContext('2d');
  for (const name of COLOURS) {
    context.fillStyle = styles[name] ?? SWATCHES[name] ?? PALETTES[form.elements.theme.value][name];
    if (context.fillStyle.startsWith('#')) form.elements[name].nextElementSibling.value = context.fillStyle;
  }
}

/** A new catch, which already plays. */
export function catchForm(name) {
  const form = stamp('catch');
  const lanes = LANES.map((lane) => chip('lanes', lane, capitalise(lane), USUAL_LANES.includes(lane)));
  form.querySelector('fieldset').append(...lanes);
  for (const [field, value] of Object.entries({ name, points: 50, emoji: '🎁' })) form.elements[field].value = value;
  connectFields(form);
  return form;
}
