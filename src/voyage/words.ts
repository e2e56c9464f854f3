import type { RoundEvent } from '../engine/events.js';
import type { Round } from '../engine/round.js';
import type { Translator } from '../i18n/translator.js';
import type { Game } from '../packs/run.js';
import { Crates } from './rules/crates.js';
import type { VoyageEvent } from './rules/events.js';
import { tackleOf, type Gear } from './rules/gear.js';
import { QUOTAS } from './rules/route.js';
import { Tide } from './rules/tide.js';
import type { Voyage } from './rules/voyage.js';

export type Lesson = 'voyage.sinkHint' | 'voyage.bankHint' | undefined;

/** A player who has landed this many chains has learnt the rule. */
const CHAINS_TO_LEARN = 3;

/** Says what to do with a bait, until the player has shown that they know. */
export class Teacher {
  lesson: Lesson;
  #chains: number;
  readonly #game: Game;

  constructor(game: Game) {
    this.#game = game;
    this.#chains = game.records.store.count('learned', 'chain');
  }

  /** Returns whether the lesson has changed. */
  follow(leg: Round, events: readonly VoyageEvent[]): boolean {
    if (events.some((event) => event.type === 'voyage.landed' && event.links.length > 1))
      this.#game.records.store.raise('learned', 'chain', ++this.#chains);
    const before = this.lesson;
    const chain = leg instanceof Tide && leg.hook.fight && this.#chains < CHAINS_TO_LEARN ? leg.hook.chain : undefined;
    this.lesson = chain && (chain.links.length > 1 || chain.rank > 3 ? 'voyage.bankHint' : 'voyage.sinkHint');
    return this.lesson !== before;
  }
}

/** How the last tide went, and what hangs on the next if it was missed. */
export function verdictOn(t: Translator, { log }: Voyage): string {
  return t.text(log.route.at(-1)?.stars ? 'targetReached' : 'voyage.missed');
}

export function gearHelp(t: Translator, gear: Gear): string {
  const { extraSeconds, extraPoints } = tackleOf([gear]);
  return t.text(`voyage.${gear}Help`, { seconds: extraSeconds, points: extraPoints });
}

export function tideTitle(t: Translator, { index, place }: Tide): string {
  return `${t.text(`voyage.${place}`)} · ${t.text('voyage.tide', { tide: index + 1, tides: QUOTAS.length })}`;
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
