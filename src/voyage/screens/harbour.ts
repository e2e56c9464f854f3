import type { TemplateResult } from 'lit';
import { LEGENDS } from '../../content/voyage/index.js';
import type { Kit } from '../../packs/run.js';
import { readDaily, today } from '../../records/daily.js';
import { REWARDS, trophies } from '../records/progress.js';
import { savedRuns } from '../records/saves.js';
import { PLACE_IDS, type PlaceId } from '../rules/route.js';
import { tideCount } from '../words.js';
import { gearPicture } from './parts.js';

/** A clown fish, a puffer, a tuna and a shark, in the reef's list. */
const EXAMPLE_CHAIN = [5, 25, 250, 500];

function continueButton({ game, t, button }: Kit, primary: boolean): TemplateResult | undefined {
  const [saved] = savedRuns(game.records.store);
  const tide = saved && tideCount(t, saved.log.route.length);
  return (
    saved &&
    button(`${t.text('voyage.continue')} · ${tide}`, { type: 'start', choice: 'voyage.continue' }, undefined, primary)
  );
}

export function startButtons(kit: Kit): unknown {
  return continueButton(kit, false);
}

/** The voyage's own screen: its rule in pictures, the ways to set sail, and the legends. */
export function harbour(kit: Kit): TemplateResult {
  const { html, t, game, button, portrait } = kit;
  const { store } = game.records;
  const reef = game.setup.places[0]!.species;
  const example = EXAMPLE_CHAIN.map((points) => portrait(reef.find((species) => species.points === points)!));
  const resume = continueButton(kit, true);
  const best = store.count('best', 'voyage');
  const daily = readDaily(store, 'voyage', today());
  const records = [
    best && t.text('best', { best }),
    daily.best && t.text('today', daily),
    daily.days && t.text('streak', { days: daily.days }),
  ];

  const trophy = (place: PlaceId): TemplateResult => {
    const gear = REWARDS[place];
    const label = html`${gearPicture(kit, gear)}${t.text('voyage.sailWith', { gear: t.text(`voyage.${gear}`) })}`;
    const landed = trophies(store).includes(place);
    return html`<li class=${landed ? '' : 'unknown'}>
      ${portrait(LEGENDS[place])}<small>${t.nameOf(LEGENDS[place])}</small>${landed ? button(label, { type: 'start', choice: `voyage.sail.${gear}` }) : ''}
    </li>`;
  };
  return html`<div class="harbour">
    <p class="example" aria-hidden="true">${example.map((picture) => html`<span>${picture}</span>`)}<b>×4</b></p>
    <p>${t.text('voyage.rule')}</p>
    <div class="row">
      ${resume}${button(t.text('voyage.sail'), { type: 'start', choice: 'voyage.sail' }, undefined, !resume)}${button(t.text('voyage.daily'), { type: 'start', choice: 'voyage.daily' })}
    </div>
    <small>${records.filter(Boolean).join(' · ')}</small>
    <ul class="gallery" aria-label=${t.text('voyage.legends')}>
      ${PLACE_IDS.map(trophy)}
    </ul>
  </div>`;
}
