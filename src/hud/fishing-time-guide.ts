import { html, nothing, type TemplateResult } from 'lit';
import type { Species } from '../species/species.js';
import { gallery, type Portrait } from './gallery.js';
import { define } from './hud-element.js';
import { Screen } from './screen.js';

/** What is worth what. */
export class FishingTimeGuide extends Screen {
  static override properties = { roster: {}, portrait: {} };
  declare roster: readonly Species[];
  declare portrait: Portrait;

  protected override render(): TemplateResult {
    const { t } = this;
    const group = (title: 'prizes' | 'hazards'): TemplateResult | typeof nothing => {
      const list = this.roster.filter(({ points }) => points < 0 === (title === 'hazards'));
      if (!list.length) return nothing;
      return html`<h3>${t.text(title)}</h3>
        ${gallery(t, list, this.portrait, ({ points }) => t.points(points))}`;
    };
    return this.panel(
      'guide',
      html`<div class="scroll" tabindex="0" role="group" aria-label=${t.text('guide')}>
        ${group('prizes')}${group('hazards')}
      </div> `,
    );
  }
}

define('fishing-time-guide', FishingTimeGuide);
