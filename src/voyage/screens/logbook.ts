import { LEGENDS } from '../../content/voyage/index.js';
import type { Kit } from '../../packs/run.js';
import { placesIn } from '../places.js';
import { PLACE_IDS } from '../rules/route.js';

/** A page for each place, with whatever lives there that the round's own page does not show. */
export function logbookPages({ html, t, game, gallery, portrait, caught }: Kit): unknown {
  const { rules } = game.setup;
  return PLACE_IDS.map((place) => {
    const { species } = placesIn(game)[place];
    const list = [
      ...species.filter(({ id, points }) => points > 0 && !rules.roster.some((shown) => shown.id === id)),
      LEGENDS[place],
    ];
    return html`<h3>
        ${t.text(`voyage.${place}`)} · ${t.text('found', { found: list.filter(caught).length, total: list.length })}
      </h3>
      ${gallery(t, list, portrait, (each) => ({ count: caught(each) }))}`;
  });
}
