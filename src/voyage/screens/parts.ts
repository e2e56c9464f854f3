import type { TemplateResult } from 'lit';
import type { Species } from '../../content/species.js';
import { GEAR_ART } from '../../content/voyage/gear-art.js';
import { crate } from '../../content/voyage/index.js';
import type { Kit } from '../../packs/run.js';
import type { Gear } from '../rules/gear.js';
import { PLACE_IDS, TIDES_IN_A_PLACE } from '../rules/route.js';
import type { Log } from '../rules/voyage.js';

/** The game paints portraits of species, so each kind of gear poses as one. */
const MODELS = new Map<Gear, Species>();

export function gearPicture({ portrait }: Kit, gear: Gear): Node {
  if (!MODELS.has(gear)) MODELS.set(gear, { ...crate, size: [48, 48], art: GEAR_ART[gear] });
  return portrait(MODELS.get(gear)!);
}

/** The twelve tides as marks, in their places: with stars, missed, or still to come. */
export function routeMap({ html, t }: Kit, { route }: Log): TemplateResult {
  const mark = (tide: number): TemplateResult => {
    const stars = route[tide]?.stars;
    const state = stars ? 'cleared' : stars === 0 ? 'missed' : tide === route.length ? 'next' : '';
    return html`<i class=${state}>${stars === 0 ? '×' : stars && stars > 1 ? stars : ''}</i>`;
  };
  const cleared = route.filter(({ stars }) => stars).length;
  return html`<div class="route" role="img" aria-label=${t.text('voyage.tidesCleared', { tides: cleared })}>
    ${PLACE_IDS.map(
      (place, i) =>
        html`<div class=${place}>
          <span>${Array.from({ length: TIDES_IN_A_PLACE }, (_, tide) => mark(i * TIDES_IN_A_PLACE + tide))}</span
          ><small>${t.text(`voyage.${place}`)}</small>
        </div>`,
    )}
  </div>`;
}
