import { css, html, type TemplateResult } from 'lit';
import type { MessageKey } from '../../i18n/messages.js';
import type { Preferences } from '../../input/preferences.js';
import { define } from '../hud-element.js';
import { Screen } from './screen.js';

const REELING = { tap: 'reelTap', hold: 'reelHold', auto: 'reelAuto' } as const;
const SWITCHES = ['oneButton', 'halfSpeed', 'practice', 'cues'] as const;

export const settingsStyles = css`
  .choices {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(14em, 100%), 1fr));
    grid-auto-rows: max-content;
    gap: 0.3em;
    padding: 0.5em;
    text-align: start;
  }
  .choices > * {
    padding: 0.3em 0.6em;
    border-radius: calc(var(--_radius) * 0.7);
    background: var(--_tile);
  }
  .choices .row {
    grid-column: 1 / -1;
    justify-content: start;
    gap: 0 0.9em;
  }
  .choices label {
    display: flex;
    align-items: center;
    gap: 0.5em;
    min-height: 2.2em;
    cursor: pointer;
  }
  .choices small {
    display: block;
    font-size: max(0.75em, 11px);
    font-weight: 500;
  }
  .choices input {
    flex: none;
    width: max(1.4em, 24px);
    height: max(1.4em, 24px);
    margin: 0;
    accent-color: #16629e;
    font: inherit;
  }
  .choices [type='range'] {
    flex: 1;
    min-width: 0;
  }
`;

/**
 * The player's own choices.
 * @element fishing-time-settings
 */
export class FishingTimeSettings extends Screen {
  static override properties = { choices: {} };
  declare choices: Preferences;

  protected override render(): TemplateResult {
    const { t, choices } = this;
    const mode = ([value, label]: [string, MessageKey]): TemplateResult =>
      html`<label
        ><input
          tabindex="0"
          type="radio"
          name="reeling"
          value=${value}
          .checked=${choices.reeling === value}
        />${t.text(label)}</label
      >`;
    const toggle = (name: (typeof SWITCHES)[number]): TemplateResult =>
      html`<label
        ><input tabindex="0" type="checkbox" name=${name} .checked=${choices[name]} /><span
          >${t.text(name)}<small>${t.text(`${name}Help`)}</small></span
        ></label
      >`;
    const slider = (name: 'volume' | 'music'): TemplateResult =>
      html`<label
        >${t.text(name)}<input tabindex="0" type="range" name=${name} step="10" .value=${`${choices[name]}`}
      /></label>`;
    return this.panel(
      'settings',
      html`<div class="scroll choices" @change=${this.#onChange}>
        <div class="row" role="radiogroup" aria-label=${t.text('reeling')}>
          <span aria-hidden="true">${t.text('reeling')}</span>${Object.entries(REELING).map(mode)}
        </div>
        ${SWITCHES.map(toggle)} ${slider('music')} ${slider('volume')}
      </div>`,
    );
  }

  readonly #onChange = ({ target }: Event): void => {
    const { name, type, checked, value } = target as HTMLInputElement;
    const chosen = type === 'checkbox' ? checked : type === 'range' ? Number(value) : value;
    this.request({ type: 'choose', name: name as keyof Preferences, value: chosen });
  };
}

define('fishing-time-settings', FishingTimeSettings);
