import { html, nothing, type TemplateResult } from 'lit';
import { emptyDesign, toSaved } from '../design/design.js';
import type { Editor } from '../editor.js';
import { openFile, openText } from '../files.js';
import { download, fileName } from '../outputs/download.js';
import { onPick } from './file-events.js';

function openDialog(editor: Editor): TemplateResult {
  const pick = ([file]: File[]): void => {
    document.querySelector('dialog')!.close();
    void openFile(editor, file!);
  };
  const paste = (): void => openText(editor, document.querySelector('textarea')!.value);
  return html`<dialog aria-labelledby="open-title">
    <form method="dialog">
      <h2 id="open-title">Open a game</h2>
      <label class="button main">
        <input
          id="design-file"
          class="unseen"
          type="file"
          accept=".json,.html,.htm,.txt"
          @change=${onPick(pick)}
        />Choose a saved design or page
      </label>
      <label>Or paste code that the builder made <textarea rows="4"></textarea></label>
      <div class="row"><button id="open-code" @click=${paste}>Open the code</button><button>Cancel</button></div>
    </form>
  </dialog>`;
}

export function toolbar(editor: Editor): TemplateResult {
  const save = (): void =>
    download(fileName(editor.design, '.design.json'), JSON.stringify(toSaved(editor.design)), 'application/json');
  return html`<div class="row tools">
      <span id="kept" role="status" class=${editor.kept ? '' : 'problem'}>
        ${editor.kept ? 'Kept in this browser as you go' : 'This browser is not keeping your work. Save it as a file.'}
      </span>
      <button id="save" @click=${save}>Save design</button>
      <button id="open" @click=${() => document.querySelector('dialog')!.showModal()}>Open</button>
      <button id="new" @click=${() => editor.replace(emptyDesign(), 'Started a new game.')}>New</button>
    </div>
    ${openDialog(editor)}`;
}

export function notice(editor: Editor): TemplateResult {
  const { text, undo } = editor.notice ?? {};
  const content = html`<span>${text}</span>
    ${undo ? html`<button id="undo" @click=${() => editor.replace(undo)}>Undo</button>` : nothing}
    <button aria-label="Close the message" @click=${() => editor.tell()}>×</button>`;
  return html`<div id="notice" role="status" class=${text ? 'shown' : ''}>${text ? content : nothing}</div>`;
}
