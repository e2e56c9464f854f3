import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import type { Picture } from '../design/design.js';
import { LABELS } from '../design/labels.js';
import { takePicture } from '../files.js';
import { onDrop, onPick } from './file-events.js';
import type { Form } from './form.js';

function beforeAndAfter(form: Form, name: string, picture: Picture): TemplateResult {
  const { original, cutOut } = picture;
  if (!cutOut)
    return html`<div class="versions">
      <div><img src=${original} alt="" />Kept whole</div>
    </div>`;
  const version = (keep: boolean, src: string, text: string): TemplateResult =>
    html`<label>
      <img src=${src} alt="" />
      <span
        ><input
          type="radio"
          name="${form.id(name)}-version"
          .checked=${live(!!picture.keepOriginal === keep)}
          @change=${() => form.editor.edit(() => (picture.keepOriginal = keep))}
        />${text}</span
      >
    </label>`;
  return html`<div class="versions">${version(true, original, 'Original')}${version(false, cutOut, 'Cut out')}</div>`;
}

/** A picture from the disk, or else the address of one. A product has a Remove button of its own. */
export function pictureField(form: Form, name: string, hint?: string): TemplateResult {
  const { editor, sheet } = form;
  const picture = sheet.pictures[name];
  const label = LABELS[name]!;
  const take = (files: File[]): Promise<void> => takePicture(editor, sheet, name, files);
  const remove = (): void => editor.edit(() => delete sheet.pictures[name], `${label} removed.`);
  return html`<fieldset class="picture" id="${form.id(name)}-group" @drop=${onDrop(take)}>
    <legend class=${name === 'src' ? 'unseen' : ''}>${label}</legend>
    ${picture ? beforeAndAfter(form, name, picture) : nothing}
    <div class="row">
      <label class="button">
        <input
          class="unseen"
          type="file"
          accept="image/*"
          @change=${onPick(take)}
        />${picture ? 'Change' : 'Choose a picture'}
      </label>
      ${
        picture
          ? html`<button @click=${remove} aria-label="Clear ${label}">Clear</button>`
          : html`<label class="unseen" for=${form.id(name)}>${label}: web address</label
              >${form.input(name, 'or paste its address')}`
      }
    </div>
    ${form.notes(name, hint)}
  </fieldset>`;
}
