import type { RoundEvent } from '../../engine/events.js';
import type { Round } from '../../engine/round.js';
import type { Session } from '../session/session.js';

const ESCAPES_BEFORE_OFFER = 2;
/** Longer than any tap. */
const HOLD_STEPS = 20;

/** Offers hold-to-reel, once, to a player who keeps losing fish. Holding the button in a fight takes it up. */
export class HoldOffer {
  /** It stands for the rest of the round. */
  open = false;
  #escapes = 0;
  #heldSteps = 0;
  readonly #session: Session;

  constructor(session: Session) {
    this.#session = session;
  }

  /** Returns whether the offer was made in this step. */
  follow({ hook }: Round, events: readonly RoundEvent[]): boolean {
    const { records, player } = this.#session;
    this.#heldSteps = this.open && hook.fight?.resists && player.controls.pressing ? this.#heldSteps + 1 : 0;
    if (this.#heldSteps === HOLD_STEPS) records.choose('reeling', 'hold');

    if (!events.some(({ type }) => type === 'escape') || ++this.#escapes < ESCAPES_BEFORE_OFFER) return false;
    if (records.preferences.reeling !== 'tap' || records.store.count('learned', 'hold')) return false;
    records.store.raise('learned', 'hold', 1);
    return (this.open = true);
  }
}
