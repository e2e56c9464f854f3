import './app/offline.js';
import { MAX_DEFINITIONS } from '../dist/lib/config/roster.js';
import {
  catchForm,
  colourFields,
  connectFields,
  languageOptions,
  make,
  otherSettings,
  rosterChips,
  showColours,
  showFaults,
} from './builder/fields.js';
import { notesOn } from './builder/notes.js';
import { preview } from './builder/preview.js';
import { readDesign, readHost } from './builder/read.js';
import { SNIPPETS } from './builder/snippets.js';
import { copyOnClick } from './copy.js';

const $ = (selector) => document.querySelector(selector);
const [settings, output, catches] = [$('#settings'), $('#output'), $('#catches')];
let added = 0;

function update() {
  const faults = new Map();
  const format = output.elements.format.value;
  const design = readDesign(settings, [...catches.children], faults);
  const snippet = SNIPPETS[format](design, format === 'shortcode' ? '' : readHost(output, faults));
  const notes = notesOn(design, faults, format, snippet);
  $('#snippet').textContent = snippet;
  $('#copied').textContent = '';
  if ($('#notes').textContent !== notes.join(''))
    $('#notes').replaceChildren(...notes.map((textContent) => make('p', { textContent })));
  for (const each of output.querySelectorAll('[data-for]')) each.hidden = !each.dataset.for.includes(format);
  for (const [i, form] of [...catches.children].entries()) {
    form.ariaLabel = form.querySelector('h3').textContent = `Catch ${i + 1}`;
    form.querySelector('button').ariaLabel = `Remove catch ${i + 1}`;
  }
  $('#add').disabled = catches.children.length >= MAX_DEFINITIONS;
  showFaults(faults);
  showColours(settings, design.styles);
  preview($('#preview'), design);
}

function addCatch() {
  const form = catchForm(++added > 1 ? `Prize ${added}` : 'Prize');
  form.querySelector('button').addEventListener('click', () => {
    form.remove();
    update();
    $('#add').focus();
  });
  catches.append(form);
  update();
  form.elements.name.focus();
  form.elements.name.select();
}

function tickSpecies(checked) {
  for (const box of settings.elements.roster) box.checked = checked;
  update();
}

$('#colours').append(...colourFields());
$('#built-in').append(...rosterChips());
$('#more').append(...otherSettings(settings));
settings.elements.lang.append(...languageOptions());
connectFields(document);
$('#add').addEventListener('click', addCatch);
$('#all').addEventListener('click', () => tickSpecies(true));
$('#none').addEventListener('click', () => tickSpecies(false));
addEventListener('input', ({ target }) => target.form && update());
addEventListener('submit', (event) => event.preventDefault());
copyOnClick($('#copy'), $('#snippet'), $('#copied'));
update();
