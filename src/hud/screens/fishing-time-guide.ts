import { html, nothing, type TemplateResult } from 'lit';
import type { Species } from '../../content/species.js';
import { gallery, type Portrait } from './gallery.js';
import { define } from '../hud-element.js';
import { Screen } from './screen.js';

/**
 * What is worth what; or, given `caught`, the logbook of what the player has ever landed.
 * @element fishing-time-guide
 */
export class FishingTimeGuide extends Screen {
  static override properties = { roster: {}, portrait: {}, caught: {}, pages: {} };
  /** What packs add to the logbook. */
  declare pages: unknown;
  declare roster: readonly Species[];
  declare portrait: Portrait;
  declare caught: ((species: Species) => number) | undefined;

  protected override render(): TemplateResult {
    const { t, roster, portrait, caught } = this;
    const title = caught ? 'logbook' : 'guide';
    const group = (heading: string, list: readonly Species[]): TemplateResult | typeof nothing =>
      list.length
        ? html`<h3>${heading}</h3>
            ${gallery(t, list, portrait, (species) => (caught ? { count: caught(species) } : { points: species.points }))}`
        : nothing;
    const groups = caught
      ? group(t.text('found', { found: roster.filter(caught).length, total: roster.length }), roster)
      : [
          group(
            t.text('prizes'),
            roster.filter(({ points }) => points >= 0),
          ),
          group(
            t.text('hazards'),
            roster.filter(({ points }) => points < 0),
          ),
        ];
    return this.panel(
      title,
      html`<div class="scroll" tabindex="0" role="group" aria-label=${t.text(title)}>
        ${groups}${this.pages || nothing}
      </div>`,
    );
  }
}

define('fishing-time-guide', FishingTimeGuide);
