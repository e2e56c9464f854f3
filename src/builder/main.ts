// The entry of builder.html.
import { html, render, type TemplateResult } from 'lit';
import { Editor } from './editor.js';
import { takeFiles } from './files.js';
import { brand } from './views/brand.js';
import './views/builder-preview.js';
import { acceptDrops } from './views/file-events.js';
import { Form } from './views/form.js';
import { prize } from './views/prize.js';
import { products } from './views/products.js';
import { publish } from './views/publish.js';
import { advanced, sea } from './views/sea.js';
import { notice, toolbar } from './views/toolbar.js';

function step(id: string, title: string, content: TemplateResult): TemplateResult {
  return html`<section id=${id} class="step" aria-label=${title}>
    <h2>${title}</h2>
    ${content}
  </section>`;
}

function takeDrop(files: File[]): void {
  // It would hide what becomes of them.
  document.querySelector('dialog')?.close();
  void takeFiles(editor, files);
}

function page(editor: Editor): TemplateResult {
  const form = new Form(editor);
  const { game, problems } = editor.review;
  const toCheck = problems.length ? ` (${problems.length} to check)` : '';
  return html`<header>
      <div>
        <h1>Make your own fishing game</h1>
        <p>Your products swim, your customers catch them, and winners get your prize.</p>
      </div>
      ${toolbar(editor)}
    </header>
    <main>
      <section id="preview" aria-label="Preview">
        <builder-preview
          .game=${game}
          .held=${editor.drops > 0}
          .format=${editor.format}
          .takeDrop=${takeDrop}
        ></builder-preview>
        <a class="button main" href="#publish">Get your game${toCheck}</a>
      </section>
      <div class="steps">
        ${step('products', 'Your products', products(editor))} ${step('brand', 'Your brand', brand(form))}
        ${step('prize', 'The prize', prize(form))} ${step('sea', 'The sea', sea(form))}
        <details class="advanced">
          <summary>Advanced</summary>
          ${advanced(form)}
        </details>
        ${step('publish', 'Get your game', publish(editor))}
      </div>
      <nav aria-label="Shortcuts">
        <a class="button" href="#preview">Preview</a><a class="button main" href="#publish">Get your game${toCheck}</a>
      </nav>
      ${notice(editor)}
    </main>`;
}

const editor: Editor = new Editor(() => render(page(editor), document.body));
void editor.load();

acceptDrops(window, takeDrop);
addEventListener('beforeunload', (event) => editor.kept || event.preventDefault());
