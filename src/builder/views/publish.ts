import { html, nothing, type TemplateResult } from 'lit';
import { LABELS } from '../design/labels.js';
import type { Problem } from '../design/review.js';
import type { Editor } from '../editor.js';
import { download, fileName } from '../outputs/download.js';
import { frameFor, WRITERS, type Format } from '../outputs/outputs.js';
import { choice, Form } from './form.js';

/** Common servers refuse a longer address. */
const LONGEST_ADDRESS = 8000;
const PICTURE_DATA = /(?<=;base64,[\w+/]{12})[\w+/=]+/g;
const NAMES = { page: 'Finished page', snippet: 'Snippet', iframe: 'Iframe', shortcode: 'WordPress' };
const HELP: Record<Format, string> = {
  page: 'One file with the game, pictures and texts inside. Upload it anywhere, or open it on a kiosk.',
  snippet: 'Upload the .js files that it names, which came with this builder, and paste this into your page.',
  iframe: 'Upload embed.html, which came with this builder, and paste this into your page.',
  shortcode: 'Install the plugin that came with this builder, and paste this into a post. Your theme styles the links.',
};

function problemLink(editor: Editor, { sheet, field, message }: Problem): TemplateResult {
  const id = new Form(editor, sheet).id(field);
  const goThere = (): void => {
    const control = document.getElementById(id) ?? document.querySelector<HTMLElement>(`#${id}-group input`);
    control?.closest('details')?.setAttribute('open', '');
    control?.focus();
  };
  const product = sheet === editor.design ? '' : `${sheet.fields.name || 'A product'}, `;
  return html`<li><button class="link" @click=${goThere}>${product}${LABELS[field]}</button>: ${message}</li>`;
}

/** The pictures are shortened on screen, so a copy made by hand is also given the whole text. */
function code(editor: Editor, text: string): TemplateResult {
  const copy = (): Promise<void> =>
    Promise.resolve()
      .then(() => navigator.clipboard.writeText(text))
      .then(
        () => editor.tell('Copied.'),
        () => {
          getSelection()!.selectAllChildren(document.getElementById('snippet')!);
          editor.tell('The code is selected. Press Ctrl+C or ⌘C to copy it.');
        },
      );
  const copyWhole = (event: ClipboardEvent): void => {
    event.clipboardData?.setData('text/plain', text);
    event.preventDefault();
  };
  return html`<button id="copy" class=${editor.format === 'page' ? '' : 'main'} @click=${copy}>Copy the code</button>
    <pre id="snippet" tabindex="0" role="group" aria-label="Code" @copy=${copyWhole}>
${text.replace(PICTURE_DATA, '…')}</pre>`;
}

function finishedPage(editor: Editor): TemplateResult {
  const { game } = editor.review;
  const name = fileName(editor.design, '.html');
  const save = (): void => download(name, WRITERS.page(game, ''), 'text/html');
  return html`<button id="download" class="main" @click=${save}>Download your game</button>
    <details>
      <summary>Show it inside another page</summary>
      <p>Upload ${name}, paste this into the other page, and put the file’s address after <code>src=</code>.</p>
      ${code(editor, frameFor(game, name))}
    </details>`;
}

export function publish(editor: Editor): TemplateResult {
  const { format } = editor;
  const { game, host, problems } = editor.review;
  const text = format === 'page' ? '' : WRITERS[format](game, host);
  const choose = (chosen: Format): void => {
    editor.format = chosen;
    editor.refresh();
  };
  return html`${choice('format', 'Kind of output', NAMES, format, choose)}
    <p>${HELP[format]}</p>
    ${format === 'snippet' || format === 'iframe' ? new Form(editor).text('host', 'Beside your page') : nothing}
    <ul id="problems">
      ${problems.map((problem) => problemLink(editor, problem))}
      ${
        format === 'iframe' && text.length > LONGEST_ADDRESS
          ? html`<li>This address is too long for many servers. The finished page has no such limit.</li>`
          : nothing
      }
    </ul>
    ${format === 'page' ? finishedPage(editor) : code(editor, text)}`;
}
