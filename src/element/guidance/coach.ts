import type { ReactiveControllerHost } from 'lit';
import type { RoundEvent } from '../../engine/events.js';
import { BIG_POINTS } from '../../engine/fish.js';
import { STEPS_PER_SECOND } from '../../engine/maths.js';
import type { Round } from '../../engine/round.js';
import { starsFor } from '../../engine/stars.js';
import type { MessageKey } from '../../i18n/messages.js';
import type { PlayerRecords } from '../../records/player-records.js';
import type { Session, SessionListener } from '../session/session.js';
import { HoldOffer } from './hold-offer.js';

const STEER_HINT_STEPS = 5 * STEPS_PER_SECOND;
const LESSONS = ['cast', 'reel', 'steer'] as const;
export type Lesson = (typeof LESSONS)[number];

export interface News {
  readonly key: MessageKey;
  readonly values?: object;
  readonly seconds?: number;
}

/** What the player can act on. It waits its turn, and nothing cuts it short. */
const URGENT: readonly MessageKey[] = ['approach', 'rush', 'holdOffer'];

function newsOf(event: RoundEvent, { rules, score }: Round): News | undefined {
  switch (event.type) {
    case 'target':
      return { key: 'targetReached' };
    case 'rush':
      return { key: 'rush' };
    case 'approach':
      return { key: 'approach', values: event };
    case 'escape':
      return { key: 'rehook', seconds: 4 };
    case 'catch':
      if (event.seconds) return { key: 'bonus', values: { seconds: event.seconds } };
      return event.points >= BIG_POINTS ? { key: 'landed', values: event } : undefined;
    case 'score': {
      const stars = starsFor(score, rules);
      return stars > Math.max(1, starsFor(score - event.delta, rules))
        ? { key: 'stars', values: { stars } }
        : undefined;
    }
    default:
      return undefined;
  }
}

/** Decides what to tell the player: news for a moment, and each lesson when it is needed until it has been done. */
export class Coach implements SessionListener {
  /** Only while the line is in, so that it never covers the hook or a catch. */
  news: News | undefined;
  lesson: Lesson | undefined;
  #latest: { readonly news: News; readonly untilStep: number } | undefined;
  #waiting: News[] = [];
  #fought = false;
  #steerHintSteps = 0;
  #unlearned = new Set<Lesson>();
  readonly #holdOffer: HoldOffer;
  readonly #host: ReactiveControllerHost;
  readonly #records: PlayerRecords;

  constructor(host: ReactiveControllerHost, session: Session) {
    this.#host = host;
    this.#records = session.records;
    this.#holdOffer = new HoldOffer(session);
    session.addListener(this);
  }

  get offersHold(): boolean {
    return this.#holdOffer.open;
  }

  roundBegan(): void {
    this.news = this.lesson = this.#latest = undefined;
    this.#holdOffer.open = false;
    this.#steerHintSteps = 0;
    this.#waiting = [];
    this.#unlearned = new Set(LESSONS.filter((lesson) => !this.#records.store.count('learned', lesson)));
  }

  stepped(round: Round, events: readonly RoundEvent[]): void {
    const { steps, boat, hook } = round;
    if (this.#latest && steps >= this.#latest.untilStep) this.#latest = undefined;
    if (!this.#latest && this.#waiting.length) this.#tell(this.#waiting.shift()!, steps);
    for (const event of events) {
      const news = newsOf(event, round);
      if (news) this.#tell(news, steps);
      if (event.type === 'cast') this.#learn('cast');
      else if (event.type === 'bite' || event.type === 'reel') this.#fought = event.type === 'reel';
      else if (event.type === 'throw' && this.#fought) this.#learn('reel');
    }
    if (this.#holdOffer.follow(round, events)) this.#tell({ key: 'holdOffer', seconds: 7 }, steps);
    if (boat.state.startsWith('MOVING')) this.#learn('steer');

    const news = hook.state === 'IDLE' ? this.#latest?.news : undefined;
    const lesson = this.#lessonFor(round);
    if (news !== this.news || lesson !== this.lesson) this.#host.requestUpdate();
    this.news = news;
    this.lesson = lesson;
  }

  #tell(news: News, steps: number): void {
    if (!this.#latest || !URGENT.includes(this.#latest.news.key)) {
      this.#latest = { news, untilStep: steps + (news.seconds ?? 2) * STEPS_PER_SECOND };
    } else if (URGENT.includes(news.key) && !this.#waiting.length) this.#waiting.push(news);
  }

  #lessonFor({ hook }: Round): Lesson | undefined {
    const { reeling, oneButton } = this.#records.preferences;
    const unlearned = this.#unlearned;
    if (hook.fight?.resists)
      return this.offersHold || (unlearned.has('reel') && reeling !== 'auto') ? 'reel' : undefined;
    if (hook.state !== 'IDLE' || hook.baitSteps) return undefined;
    if (unlearned.has('cast')) return 'cast';
    // A round can be won without steering, so this one does not nag.
    return unlearned.has('steer') && !oneButton && this.#steerHintSteps++ < STEER_HINT_STEPS ? 'steer' : undefined;
  }

  #learn(lesson: Lesson): void {
    if (this.#unlearned.delete(lesson)) this.#records.store.raise('learned', lesson, 1);
  }
}
