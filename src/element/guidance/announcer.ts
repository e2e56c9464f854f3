import type { RoundEvent } from '../../engine/events.js';
import { URGENT_SECONDS, type Round } from '../../engine/round.js';
import type { Translator } from '../../i18n/translator.js';
import type { Session, SessionListener } from '../session/session.js';

const WARN_AT_SECONDS = [60, 30, URGENT_SECONDS];

function sentenceFor(t: Translator, event: RoundEvent, score: number): string | false {
  switch (event.type) {
    case 'bite':
      return t.text('hooked', event);
    case 'catch':
      return `${t.text('landed', event)} ${t.points(event.points)}. ${t.text('score')} ${t.number(score)}.`;
    case 'escape':
      return `${t.text('escaped', event)} ${t.text('score')} ${t.number(score)}.`;
    case 'approach':
      return t.text('approach', event);
    case 'rush':
      return t.text('rush');
    case 'target':
      return t.text('targetReached');
    case 'tick':
      return WARN_AT_SECONDS.includes(event.timeLeft) && t.text('secondsLeft', { seconds: event.timeLeft });
    case 'gameover':
      return `${t.text(event.result)} ${t.text('score')} ${t.number(score)}.`;
    default:
      return false;
  }
}

/** Words the round for the live region: one message a step at most, and nothing about casts or taps. */
export class Announcer implements SessionListener {
  /** A new object for each message, so that the same words are read out again. */
  message = { text: '' };
  readonly #session: Session;

  constructor(session: Session) {
    this.#session = session;
    session.addListener(this);
  }

  roundBegan(): void {
    this.message = { text: '' };
  }

  stepped({ score, hook }: Round, events: readonly RoundEvent[]): void {
    if (!events.length) return;
    const sentences = events
      // Litter needs no reeling, so it is announced once, when it lands.
      .filter(({ type }) => type !== 'bite' || hook.fight?.resists)
      .map((event) => this.#session.run?.sentence(event) ?? sentenceFor(this.#session.setup.t, event, score))
      .filter(Boolean);
    if (sentences.length) this.message = { text: sentences.join(' ') };
  }
}
