import { html, nothing, type TemplateResult } from 'lit';
import type { Species } from '../../content/species.js';
import type { Outcome } from '../../engine/events.js';
import type { Rules } from '../../engine/rules.js';
import { starScores } from '../../engine/stars.js';
import type { Translator } from '../../i18n/translator.js';
import { icon, STAR } from '../icons.js';
import type { Report } from './fishing-time-result.js';
import { gallery, type Caption, type Portrait } from './gallery.js';
import { summarise } from './share.js';

const WIN_SLOTS = ['win', 'win-2', 'win-3'];

interface Ending {
  readonly t: Translator;
  readonly rules: Rules;
  readonly newBest: boolean;
  /** How the player stands in the daily sea, if this was it. */
  readonly daily: readonly string[];
}

/** The stars, the score and the haul of a classic round. */
export function roundReport(outcome: Outcome, { t, rules, newBest, daily }: Ending, portrait: Portrait): Report {
  const { result, score, stars, winScore, best, catches } = outcome;
  const haul = rules.roster.filter(({ id }) => Object.hasOwn(catches, id));
  const goals = starScores(rules);
  const caption = ({ id, points }: Species): Caption => ({ count: catches[id], points: points * catches[id]! });
  // Escapes are all that changes the score besides catches.
  const lost = haul.reduce((rest, species) => rest - caption(species).points!, score);
  // The best score is the highest point of a round, and the score may have fallen since.
  const record = newBest && score === best;
  const notes = [
    !stars && t.text('missedBy', { points: winScore - score }),
    stars && goals[stars] && !rules.endOnWin && t.text('nextStar', { points: goals[stars] }),
    !record && t.text(newBest ? 'newPeak' : 'best', { best }),
    ...daily,
  ].filter(Boolean);
  const star = (_: unknown, i: number): TemplateResult =>
    html`<span class=${i < stars ? 'won' : ''}>${icon(STAR)}</span>`;
  const body = html`<div class="row">
      ${stars ? html`<p class="row stars" part="stars" role="img" aria-label=${t.text('stars', { stars })}>${goals.map(star)}</p>` : nothing}
      <p class="total ${score < 0 ? 'loss' : ''}">${t.number(score)}</p>
      ${record ? html`<p class="sign badge">${t.text('newBest')}</p>` : nothing}
    </div>
    ${notes.length ? html`<div class="row notes">${notes.map((note) => html`<p>${note}</p>`)}</div>` : nothing}
    ${
      haul.length
        ? html`<div class="scroll" tabindex="0" role="group" aria-label=${t.text('haul')}>
            ${gallery(t, haul, portrait, caption)}
          </div>`
        : html`<p>${t.text('nothingCaught')}</p>`
    }
    ${lost ? html`<p class="loss escapes">${t.text('escapes')} ${t.points(lost)}</p>` : nothing}`;
  return {
    result,
    title: t.text(result),
    body,
    slots: stars ? WIN_SLOTS.slice(0, stars) : ['lose'],
    summary: summarise(t, outcome, haul),
  };
}
