import { html, type TemplateResult } from 'lit';
import { repeat } from 'lit/directives/repeat.js';
import { MAX_DEFINITIONS } from '../../config/roster.js';
import type { Sheet } from '../design/design.js';
import type { Editor } from '../editor.js';
import { newProduct, takeFiles } from '../files.js';
import { MOST_PICTURE_MB } from '../pictures/prepare.js';
import { onPick } from './file-events.js';
import { Form } from './form.js';
import { pictureField } from './picture-field.js';

const OPTIONS = {
  rarity: Object.entries({
    common: 'Often',
    '': 'Now and then',
    rare: 'Rarely',
    epic: 'Very rarely',
    legendary: 'Hardly ever',
  }),
  size: Object.entries({ '56x56': 'Small', '': 'Medium', '110x110': 'Large', '150x150': 'Huge' }),
  lanes: Object.entries({ '': 'Mid-water', all: 'Anywhere', upper: 'High up', deep: 'Deep down' }),
  facing: Object.entries({ '': 'Neither way', left: 'Left', right: 'Right' }),
};

function product(editor: Editor, sheet: Sheet, index: number): TemplateResult {
  const form = new Form(editor, sheet);
  const name = form.value('name') || `Product ${index + 1}`;
  const remove = (): void => {
    editor.edit(({ products }) => products.splice(index, 1), `${name} removed.`);
    document.getElementById('add')!.focus();
  };
  return html`<div class="product" role="group" aria-label=${name}>
    ${pictureField(form, 'src')}
    <div class="fields">${form.text('name')}${form.text('points')}</div>
    <button class="remove" aria-label="Remove ${name}" @click=${remove}>×</button>
    <details>
      <summary>Size, rarity and more</summary>
      <div class="fields">
        ${Object.entries(OPTIONS).map(([field, options]) => form.select(field, options))}
        ${form.text('emoji', '', 'Swims if there is no picture.')} ${form.text('seconds', '0', 'Added to the clock.')}
      </div>
    </details>
  </div>`;
}

export function products(editor: Editor): TemplateResult {
  const list = editor.design.products;
  const add = (): void =>
    editor.edit(() => {
      const sheet = newProduct(`Gift ${list.length + 1}`);
      sheet.fields.emoji = '🎁';
      list.push(sheet);
    });
  return html`<label class="drop">
      <input
        id="photos"
        class="unseen"
        type="file"
        accept="image/*"
        multiple
        @change=${onPick((files) => takeFiles(editor, files))}
      />
      <strong>Drop product photos here</strong>
      <span class="button main">Choose photos</span>
      <small
        >A plain background is cut away. Up to ${MAX_DEFINITIONS} photos of ${MOST_PICTURE_MB} MB each. They stay on
        your device.</small
      >
    </label>
    ${repeat(
      list,
      (sheet) => sheet,
      (sheet, index) => product(editor, sheet, index),
    )}
    <div class="row">
      <button id="add" ?disabled=${list.length >= MAX_DEFINITIONS} @click=${add}>Add one without a photo</button>
      <small ?hidden=${!list.length}>Points below 0 make something to avoid.</small>
    </div>`;
}
