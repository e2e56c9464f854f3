import type { TemplateResult } from 'lit';
import { STEPS_PER_SECOND } from '../../engine/maths.js';
import type { PlayStatus } from '../../hud/play/fishing-time-play.js';
import type { Kit } from '../../packs/run.js';
import { REWARDS } from '../records/progress.js';
import { Crates } from '../rules/crates.js';
import type { Voyage } from '../rules/voyage.js';
import type { Lesson } from '../teacher.js';
import { gearHelp, tideCount, tideNews, tideTitle, verdictOn } from '../words.js';
import { gearPicture, routeMap } from './parts.js';

const TITLE_STEPS = 3 * STEPS_PER_SECOND;
const NEWS_STEPS = 7 * STEPS_PER_SECOND;

/** How the voyage stands, and under each crate what is in it. */
function offerView(voyage: Voyage, { offer }: Crates, kit: Kit): TemplateResult {
  const { html, t } = kit;
  const { log, score, gear } = voyage;
  const owned = (kind: string): number => gear.filter((each) => each === kind).length;
  return html`<div class="sign standing ${log.route.at(-1)!.stars ? '' : 'missed'}">
      <p><b>${verdictOn(t, voyage)}</b> <span>${t.text('score')} ${t.number(score)}</span></p>
      ${routeMap(kit, log)}
    </div>
    <ul class="offer">
      ${offer.map(
        (kind) =>
          html`<li class="sign">
            ${gearPicture(kit, kind)}<b>${t.text(`voyage.${kind}`)}${owned(kind) ? ` ×${owned(kind) + 1}` : ''}</b
            ><small>${gearHelp(t, kind)}</small>
          </li>`,
      )}
    </ul>`;
}

export function voyageStatus(voyage: Voyage, lesson: Lesson, usual: PlayStatus, kit: Kit): PlayStatus {
  const { html, t } = kit;
  const { leg } = voyage;
  if (leg instanceof Crates)
    return {
      ...usual,
      // For the pause screen.
      score: voyage.score,
      prompt: { text: t.text('voyage.pick'), loud: false },
      extra: offerView(voyage, leg, kit),
    };

  const { chain, state } = leg.hook;
  const advice = lesson ? t.text(lesson) : state === 'IDLE' && leg.steps < NEWS_STEPS && tideNews(t, leg);
  const sign = (small: string, large: string): TemplateResult =>
    html`<p class="sign tide-title">${small}<b>${large}</b></p>`;
  const title = leg.steps < TITLE_STEPS && sign(tideTitle(t, leg), t.text('target', { target: leg.rules.winScore }));
  const { legend } = leg;
  const glory =
    legend?.state === 'landed' &&
    leg.steps < leg.legendLandedAt + TITLE_STEPS &&
    sign(
      t.text('voyage.unlocked', { gear: t.text(`voyage.${REWARDS[leg.place]}`) }),
      t.text('landed', { name: t.nameOf(legend.species) }),
    );
  return {
    ...usual,
    note: tideCount(t, leg.index),
    prompt: advice ? { text: advice, loud: false } : usual.prompt,
    fightHint: `${chain.links.length > 1 ? `×${chain.links.length} ` : ''}${t.points(chain.points)}`,
    extra: html`<div class="sailing">${(state === 'IDLE' && (title || glory)) || ''}</div>`,
  };
}
