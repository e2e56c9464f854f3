import type { ReactiveControllerHost } from 'lit';
import type { RoundEvent } from '../../engine/events.js';
import { BIG_POINTS } from '../../engine/fish.js';
import { STEPS_PER_SECOND } from '../../engine/maths.js';
import type { Round } from '../../engine/round.js';
import type { MessageKey } from '../../i18n/messages.js';
import type { PlayerRecords } from '../../records/player-records.js';
import type { Session, SessionListener } from '../session/session.js';

const NEWS_STEPS = 2 * STEPS_PER_SECOND;
const LESSONS = ['cast', 'reel', 'steer'] as const;
export type Lesson = (typeof LESSONS)[number];

export interface News {
  readonly key: MessageKey;
  readonly values?: object;
}

function newsOf(event: RoundEvent): News | undefined {
  if (event.type === 'target') return { key: 'targetReached' };
  if (event.type === 'approach') return { key: 'approach', values: event };
  if (event.type === 'escape') return { key: 'escaped', values: event };
  if (event.type === 'catch' && event.seconds) return { key: 'bonus', values: { seconds: event.seconds } };
  return event.type === 'catch' && event.points >= BIG_POINTS ? { key: 'landed', values: event } : undefined;
}

/** Decides what to tell the player: news for a moment, and each lesson when it is needed until it has been done. */
export class Coach implements SessionListener {
  news: News | undefined;
  lesson: Lesson | undefined;
  #newsUntilStep = 0;
  #fought = false;
  #unlearned = new Set<Lesson>();
  readonly #host: ReactiveControllerHost;
  readonly #records: PlayerRecords;

  constructor(host: ReactiveControllerHost, session: Session) {
    this.#host = host;
    this.#records = session.records;
    session.addListener(this);
  }

  roundBegan(): void {
    this.news = this.lesson = undefined;
    this.#unlearned = new Set(LESSONS.filter((lesson) => !this.#records.store.count('learned', lesson)));
  }

  stepped({ steps, boat, hook }: Round, events: readonly RoundEvent[]): void {
    const { news: newsBefore, lesson: lessonBefore } = this;
    if (steps >= this.#newsUntilStep) this.news = undefined;
    for (const event of events) {
      const news = newsOf(event);
      // A warning of a prize is not replaced, because the player can act on it.
      if (news && this.news?.key !== 'approach') {
        this.news = news;
        this.#newsUntilStep = steps + NEWS_STEPS;
      }
      if (event.type === 'cast') this.#learn('cast');
      else if (event.type === 'bite' || event.type === 'reel') this.#fought = event.type === 'reel';
      else if (event.type === 'throw' && this.#fought) this.#learn('reel');
    }
    if (boat.state.startsWith('MOVING')) this.#learn('steer');

    const needed: readonly Lesson[] = hook.fight?.resists ? ['reel'] : hook.state === 'IDLE' ? ['cast', 'steer'] : [];
    const { reeling, oneButton } = this.#records.preferences;
    const doneForThem = [reeling === 'auto' && 'reel', oneButton && 'steer'];
    this.lesson = needed.find((lesson) => this.#unlearned.has(lesson) && !doneForThem.includes(lesson));
    if (this.news !== newsBefore || this.lesson !== lessonBefore) this.#host.requestUpdate();
  }

  #learn(lesson: Lesson): void {
    if (this.#unlearned.delete(lesson)) this.#records.store.raise('learned', lesson, 1);
  }
}
