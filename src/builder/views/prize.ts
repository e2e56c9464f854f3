import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { clamp } from '../../engine/maths.js';
import { readStars } from '../design/stars.js';
import { inWords } from '../forecast.js';
import type { Form } from './form.js';

const LINK = 'www.shop.example/offer';

function odds(form: Form): TemplateResult {
  const { odds, busy } = form.editor.forecast;
  const { attributes, content } = form.editor.review.game;
  const [target, two, three] = readStars(attributes['win-score'], attributes.stars).scores as [number, number, number];
  const onPhone = attributes.profile === 'desktop' ? 'desktop' : 'mobile-tall';
  const onDesktop = attributes.profile === 'mobile' ? 'mobile-wide' : 'desktop';
  const percent =
    Number(form.value('chance')) || clamp(Math.round((odds?.shareReaching(target) ?? 0.5) * 20) * 5, 5, 95);
  const sentence =
    odds &&
    html`On a phone, <b>${inWords(odds.shareReaching(target, onPhone))}</b> of first-time players win. On a computer,
      <b>${inWords(odds.shareReaching(target, onDesktop))}</b>.
      ${
        (content['win-2'] ?? content['win-3'])
          ? `In all, ${inWords(odds.shareReaching(two))} reach two stars, and ${inWords(odds.shareReaching(three))} reach three.`
          : nothing
      }`;
  return html`<div class="odds">
    <label for="chance">How many should win?</label>
    <div class="slider">
      <span aria-hidden="true">Few</span>
      <input
        id="chance"
        type="range"
        min="5"
        max="95"
        step="5"
        aria-valuetext=${inWords(percent / 100)}
        .value=${live(`${percent}`)}
        @input=${form.set('chance')}
      />
      <span aria-hidden="true">Most</span>
    </div>
    <p id="odds" role="status" aria-busy=${busy ? 'true' : 'false'}>
      ${sentence ?? (busy ? 'Working out the odds…' : 'The odds of this round cannot be worked out.')}
    </p>
    <small>These are simulated players. Real ones differ, and get better with each try.</small>
  </div>`;
}

export function prize(form: Form): TemplateResult {
  return html`<div class="fields">
      ${form.text('win', 'Get 10% off with FISH10', 'Anyone who looks at the page’s source can read a code.')}
      ${form.text('win-link', LINK)} ${form.text('lose', 'So close! Try again')}
    </div>
    <details>
      <summary>Bigger prizes for higher scores</summary>
      <div class="fields">
        ${form.text('win-2')}${form.text('win-2-link', LINK)}${form.text('win-3')}${form.text('win-3-link', LINK)}
        ${form.text('stars', '800 1200', 'Without them, twice and three times the score to win.')}
      </div>
    </details>
    <div class="fields">
      ${form.text('duration', '2 min', 'Such as 45 s or 1:30.')}
      ${form.text('win-score', '500', form.value('chance') && 'Follows the slider below.')}
    </div>
    ${odds(form)}`;
}
