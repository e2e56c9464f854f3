import { estimate, type EstimateOptions, type Odds } from '../balance/index.js';
import { DEEP_SEA } from '../content/deep-sea/index.js';
import type { Game } from './design/game.js';

/** Only what changes the odds, so that a new colour or target does not play all the rounds again. */
function optionsOf({ attributes, catches }: Game): EstimateOptions {
  const { duration, roster, place, 'end-on-win': endOnWin } = attributes;
  const species = catches.map((fields, i) => ({ ...fields, name: `Product ${i}`, src: null, emoji: '🎁' }));
  return { duration, roster, place, endOnWin, species };
}

/** The odds of the design as it is now. */
export class Forecast {
  /** While `busy`, those of the design before. Absent if the rules cannot be played. */
  odds: Odds | undefined;
  busy = false;
  #key = '';
  #cancel = new AbortController();
  readonly #onOdds: () => void;

  constructor(onOdds: () => void) {
    this.#onOdds = onOdds;
  }

  follow(game: Game): void {
    const options = optionsOf(game);
    const pack = game.packs.includes('deep-sea') ? DEEP_SEA : [];
    const key = JSON.stringify([options, pack.length]);
    if (key === this.#key) return;
    this.#key = key;
    this.#cancel.abort();
    const { signal } = (this.#cancel = new AbortController());
    this.busy = true;
    const species = [...(options.species as object[]), ...pack];
    // After the keystroke has been drawn.
    void new Promise((resolve) => setTimeout(resolve, 100))
      .then(() => (signal.aborted ? undefined : estimate({ ...options, species, signal })))
      .catch(() => undefined)
      .then((odds) => {
        if (signal.aborted) return;
        Object.assign(this, { odds, busy: false });
        this.#onOdds();
      });
  }
}

/** A share as roughly as a few hundred simulated rounds can tell it. */
export function inWords(share: number): string {
  if (share < 0.03) return 'almost none';
  if (share > 0.95) return 'nearly all';
  if (share < 0.07) return 'about 1 in 20';
  const tenths = Math.min(9, Math.round(share * 10));
  return tenths === 5 ? 'about half' : `about ${tenths} in 10`;
}
