import type { Species } from '../../content/species.js';
import { LEGENDS } from '../../content/voyage/index.js';
import type { Report } from '../../hud/screens/fishing-time-result.js';
import type { Kit } from '../../packs/run.js';
import { REWARDS, trophies } from '../records/progress.js';
import { PLACE_IDS } from '../rules/route.js';
import { isDaily, type Voyage } from '../rules/voyage.js';
import { routeMap } from './parts.js';

function speciesIn({ chart, log }: Voyage): Species[] {
  const all = [...Object.values(chart.waters).flatMap(({ species, legend }) => [...species, legend]), ...chart.own];
  // The host may have dropped a catch since the voyage was saved.
  return log.bestChain.links.flatMap((link) => all.find(({ id }) => id === link) ?? []);
}

/** The route, the best chain, and the nearest thing still to unlock. */
export function voyageReport(voyage: Voyage, kit: Kit): Report {
  const { html, t, game, portrait } = kit;
  const { result, score, route, bestChain, seed } = voyage.outcome!;
  const chain = speciesIn(voyage);
  const next = PLACE_IDS.find((place) => !trophies(game.records.store).includes(place));
  const unlock =
    next && t.text('voyage.unlock', { name: t.nameOf(LEGENDS[next]), gear: t.text(`voyage.${REWARDS[next]}`) });
  // A portrait is one node, and so can stand in the chain only once.
  const pictures = [...new Set(chain)].map(
    (species) => html`<span role="img" aria-label=${t.nameOf(species)}>${portrait(species)}</span>`,
  );
  const body = html`<div class="row">
      <p class="total">${t.number(score)}</p>
      ${score > voyage.best ? html`<p class="sign badge">${t.text('newBest')}</p>` : html`<p>${t.text('best', { best: voyage.best })}</p>`}
    </div>
    ${routeMap(kit, voyage.log)}
    ${chain.length ? html`<p class="example"><small>${t.text('voyage.bestChain')}</small>${pictures}<b>${t.points(bestChain.points)}</b></p>` : ''}
    <small>${unlock}</small>`;
  const name = isDaily(seed) ? `${t.text('voyage.daily')} ${seed.slice('daily-'.length)}` : t.text('voyage.title');
  const summary = [
    `⛵ ${t.text('title')} · ${name} · ${t.number(score)}`,
    route.map(({ stars }) => (stars ? '🟦' : '🟥')).join(''),
    chain.length
      ? `${chain.map(({ emoji, icon }) => emoji ?? icon ?? '🎁').join('→')} ${t.points(bestChain.points)}`
      : '',
  ];
  return { result, title: t.text(`voyage.${result}`), body, summary };
}
