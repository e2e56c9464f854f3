import type { RoundEvent } from '../engine/events.js';
import type { Translator } from '../i18n/translator.js';
import { Crates } from './rules/crates.js';
import { tackleOf, type Gear } from './rules/gear.js';
import { QUOTAS } from './rules/route.js';
import type { Tide } from './rules/tide.js';
import type { Voyage } from './rules/voyage.js';
import type { Lesson } from './teacher.js';

/** How the last tide went, and what hangs on the next if it was missed. */
export function verdictOn(t: Translator, { log }: Voyage): string {
  return t.text(log.route.at(-1)?.stars ? 'targetReached' : 'voyage.missed');
}

export function gearHelp(t: Translator, gear: Gear): string {
  const { extraSeconds, extraPoints } = tackleOf([gear]);
  return t.text(`voyage.${gear}Help`, { seconds: extraSeconds, points: extraPoints });
}

/** `index` counts from 0. */
export function tideCount(t: Translator, index: number): string {
  return t.text('voyage.tide', { tide: index + 1, tides: QUOTAS.length });
}

export function tideTitle(t: Translator, { index, place }: Tide): string {
  return `${t.text(`voyage.${place}`)} · ${tideCount(t, index)}`;
}

/** What is new in a tide: the legend, or the twist of a place that has just been reached. */
export function tideNews(t: Translator, { index, place, rules }: Tide): string {
  const news = [
    t.text(`voyage.${place}Twist`),
    '',
    t.text('voyage.legendHint', { name: t.nameOf(rules.roster.at(-1)!) }),
  ];
  return news[index % news.length]!;
}

/** For the live region. Undefined leaves an event to the words of a classic round. */
export function sentenceFor(t: Translator, voyage: Voyage, lesson: Lesson, event: RoundEvent): string | undefined {
  const { leg, outcome } = voyage;
  switch (event.type) {
    case 'voyage.leg':
      if (!(leg instanceof Crates)) {
        // What is said in the last step of a leg is never heard, so the crate is named here.
        const gear = voyage.log.found.at(-1);
        const found = gear ? `${t.text('landed', { name: t.text(`voyage.${gear}`) })} ` : '';
        return `${found}${tideTitle(t, leg)}. ${t.text('target', { target: leg.rules.winScore })}. ${tideNews(t, leg)}`;
      }
      return [
        verdictOn(t, voyage),
        `${t.text('voyage.pick')}:`,
        ...leg.offer.map((gear) => `${t.text(`voyage.${gear}`)}, ${gearHelp(t, gear)}.`),
      ].join(' ');
    case 'voyage.lesson':
      return lesson && t.text(lesson);
    case 'voyage.link':
      return t.text('voyage.chain', event);
    case 'voyage.sting':
      return t.text('voyage.stung');
    case 'voyage.shielded':
      return t.text('voyage.shield');
    case 'voyage.blocked':
      return t.text('voyage.iceTwist');
    case 'gameover':
      return `${t.text(`voyage.${outcome!.result}`)} ${t.text('score')} ${t.number(outcome!.score)}.`;
    default:
      return undefined;
  }
}
