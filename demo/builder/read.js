// Turns the forms into a design: only the values that the game accepts and that differ from its defaults.
import { readSetting, SETTING_NAMES, SETTINGS } from '../../dist/lib/config/settings.js';
import { attributeName } from '../../dist/lib/config/values.js';
import { STYLES } from '../../dist/lib/integrations/iframe/look.js';
import { readAddress, readLink, readLook, readPicture } from '../../src/integrations/wordpress/readers.js';
import { readSpecies, usualFields } from './catalogue.js';

/** A field's text, or the values of its ticked boxes. */
const typed = (form, name) => new FormData(form).getAll(name).join(' ').trim();
const given = (fields) => Object.fromEntries(Object.entries(fields).filter(([, value]) => (value ?? '') !== ''));

// Each reader puts what it refuses into `faults`, a map from the field to the message.

function readField(form, name, faults, reader) {
  const text = typed(form, name);
  const { value, problem } = text ? reader(name, text) : { value: '' };
  if (problem) faults.set(form.elements[name], problem.message);
  return value;
}

function readAttributes(form, faults) {
  const attributes = {};
  for (const setting of SETTING_NAMES) {
    const name = attributeName(setting);
    const { value, problem } = readSetting(setting, typed(form, name) || (name === 'roster' ? 'none' : ''));
    if (problem) faults.set(form.elements[problem.field], problem.message);
    else if (value !== SETTINGS[setting].default)
      attributes[name] = typeof value === 'object' ? JSON.stringify(value) : value;
  }
  return given({ ...attributes, lang: typed(form, 'lang') });
}

function readStyles(form, faults) {
  return given(Object.fromEntries(Object.keys(STYLES).map((name) => [name, readField(form, name, faults, readLook)])));
}

function readSlots(form, faults) {
  const logo = readField(form, 'logo', faults, readPicture);
  const link = readField(form, 'win-link', faults, readLink);
  const [alt, intro, win, lose] = ['logo-alt', 'intro', 'win', 'lose'].map((name) => typed(form, name));
  if (link && !win) faults.set(form.elements['win-link'], 'win-link needs a text after a win, which becomes the link');
  return given({ logo, 'logo-alt': logo && alt, intro, win, 'win-link': win && link, lose });
}

function readCatch(form, faults) {
  const [name, points, emoji, lanes, seconds] = ['name', 'points', 'emoji', 'lanes', 'seconds'].map((field) =>
    typed(form, field),
  );
  const src = readField(form, 'src', faults, readPicture);
  if (src === undefined) return [];
  const { value: species, problem } = readSpecies({ name, points, emoji, src, lanes, seconds });
  if (problem) {
    faults.set(form.elements[problem.field] ?? form.elements.name, problem.message);
    return [];
  }
  const usual = usualFields(species.points);
  const changed = (field) => (`${species[field] || ''}` === `${usual[field] || ''}` ? '' : species[field]);
  // A picture wins over an emoji.
  const picture = src ? { src } : { emoji };
  const fields = { name, ...picture, points: species.points, lanes: [changed('lanes')].flat().join(' ') };
  return [given({ ...fields, seconds: changed('seconds') })];
}

/** The folder of the files, ending in a slash, or nothing if they are beside the page. */
export function readHost(form, faults) {
  const address = readField(form, 'host', faults, readAddress) ?? '';
  const folder = address.replace(/[?#].*/, '').replace(/(?<=^|\/)(fishing-time\.js|deep-sea\.js|embed\.html)$/, '');
  return folder && folder.replace(/\/?$/, '/');
}

export function readDesign(form, catchForms, faults) {
  return {
    attributes: readAttributes(form, faults),
    styles: readStyles(form, faults),
    slots: readSlots(form, faults),
    deepSea: form.elements['deep-sea'].checked,
    catches: catchForms.flatMap((each) => readCatch(each, faults)),
  };
}
