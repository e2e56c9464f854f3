import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { isOn } from '../../integrations/shared/packs.js';
import type { Sheet } from '../design/design.js';
import { LABELS } from '../design/labels.js';
import type { Editor } from '../editor.js';

const valueOf = ({ target }: Event): string => (target as HTMLInputElement).value;

/** One of a few choices, as a row of radio buttons. */
export function choice<T extends string>(
  name: string,
  legend: string,
  options: Partial<Record<T, string>>,
  chosen: T,
  choose: (value: T) => void,
): TemplateResult {
  const option = ([value, text]: [string, unknown]): TemplateResult =>
    html`<label>
      <input
        type="radio"
        name=${name}
        value=${value}
        .checked=${live(value === chosen)}
        @change=${() => choose(value as T)}
      />${text}
    </label>`;
  return html`<div class="choice" role="radiogroup" aria-label=${legend}>${Object.entries(options).map(option)}</div>`;
}

/** Draws the fields of one sheet, each with its label, hint and problems. */
export class Form {
  constructor(
    readonly editor: Editor,
    readonly sheet: Sheet = editor.design,
  ) {}

  id(name: string): string {
    const product = this.editor.design.products.indexOf(this.sheet) + 1;
    return `${product ? `product-${product}` : 'game'}-${name}`;
  }

  value(name: string): string {
    return this.sheet.fields[name] ?? '';
  }

  set(name: string): (event: Event) => void {
    return (event) => this.editor.set(this.sheet, name, valueOf(event));
  }

  problem(name: string): string {
    const mine = this.editor.review.problems.filter(({ sheet, field }) => sheet === this.sheet && field === name);
    return mine.map(({ message }) => message).join(' ');
  }

  notes(name: string, hint = ''): TemplateResult {
    return html`<div id="${this.id(name)}-notes" class="notes">
      <div class="problem" aria-live="polite">${this.problem(name)}</div>
      ${hint ? html`<small>${hint}</small>` : nothing}
    </div>`;
  }

  input(name: string, placeholder = ''): TemplateResult {
    return html`<input
      id=${this.id(name)}
      name=${name}
      autocomplete="off"
      placeholder=${placeholder}
      aria-describedby="${this.id(name)}-notes"
      aria-invalid=${this.problem(name) ? 'true' : 'false'}
      .value=${live(this.value(name))}
      @input=${this.set(name)}
    />`;
  }

  field(name: string, control: TemplateResult, hint?: string): TemplateResult {
    return html`<div class="field">
      <label for=${this.id(name)}>${LABELS[name]}</label>${control}${this.notes(name, hint)}
    </div>`;
  }

  text(name: string, placeholder?: string, hint?: string): TemplateResult {
    return this.field(name, this.input(name, placeholder), hint);
  }

  /** The option for '' is the default. A reopened design may have a value that is not on offer, which is added. */
  select(name: string, options: readonly (readonly [value: string, text: string])[], hint?: string): TemplateResult {
    const chosen = this.value(name);
    const all = options.some(([value]) => value === chosen) ? options : [...options, [chosen, chosen]];
    const control = html`<select
      id=${this.id(name)}
      name=${name}
      aria-describedby="${this.id(name)}-notes"
      @change=${this.set(name)}
    >
      ${all.map(([value, text]) => html`<option value=${value} .selected=${live(value === chosen)}>${text}</option>`)}
    </select>`;
    return this.field(name, control, hint);
  }

  tick(name: string, usual = false, hint?: string): TemplateResult {
    const on = isOn(name, this.sheet.fields[name], usual);
    return html`<div class="field wide">
      <label class="tick">
        <input
          type="checkbox"
          id=${this.id(name)}
          name=${name}
          aria-describedby="${this.id(name)}-notes"
          .checked=${live(on)}
          @change=${() => this.editor.set(this.sheet, name, `${!on}`)}
        />${LABELS[name]}
      </label>
      ${this.notes(name, hint)}
    </div>`;
  }
}
