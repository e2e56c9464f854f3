import type { Species } from '../../content/species.js';
import type { Tally } from '../../engine/hook.js';
import { STEP_SECONDS } from '../../engine/maths.js';
import type { Scoring } from '../../engine/scoring.js';
import type { EmitChainEvent } from './events.js';
import { LEGEND_CHAIN, LEGEND_RANK, rankOf } from './food-chain.js';
import type { Tackle } from './gear.js';

/** The escape progress that each link adds in a second. A tap takes off 20. */
const PULL_PER_LINK = 9.5;
/** A chain pulls this share harder for each second that it is kept on the line. */
const TIRING = 0.11;
/** A legend pulls the same all the way: four taps a second land it. */
const LEGEND_PULL = 70;
/** So that the tide does not end on a legend's fight. */
const LEGEND_SECONDS = 10;

/** All that is on the line, one inside the other. It pays for landing, and charges nothing for a loss. */
export class Chain implements Tally {
  links: Species[] = [];
  /** The rank of the outermost link, or 0 with nothing on the line. */
  rank = 0;
  spareHooks = 0;
  /** Steps since the first bite. */
  steps = 0;
  readonly #scoring: Scoring;
  readonly #tackle: Tackle;
  readonly #emit: EmitChainEvent;

  constructor(scoring: Scoring, tackle: Tackle, emit: EmitChainEvent) {
    this.#scoring = scoring;
    this.#tackle = tackle;
    this.#emit = emit;
  }

  /** What landing it now would pay. */
  get points(): number {
    return this.pointsWith();
  }

  get pull(): number {
    const tiredness = 1 + TIRING * this.steps * STEP_SECONDS;
    const pull = this.rank === LEGEND_RANK ? LEGEND_PULL : PULL_PER_LINK * this.links.length * tiredness;
    return pull * this.#tackle.pull;
  }

  /** What it would pay with these on it too. */
  pointsWith(...more: readonly Species[]): number {
    const links = [...this.links, ...more];
    return links.reduce((sum, { points }) => sum + points + this.#tackle.extraPoints, 0) * links.length;
  }

  tempts(rank: number): boolean {
    return !!this.rank && rank > this.rank && (rank < LEGEND_RANK || this.links.length >= LEGEND_CHAIN);
  }

  /** Something swallows the chain, or begins one, or is picked up by a spare hook. */
  add(species: Species): void {
    const rank = rankOf(species);
    if (!this.rank) this.spareHooks = this.#tackle.spareHooks;
    if (rank > this.rank) this.links.push(species);
    else {
      this.links.unshift(species);
      this.spareHooks--;
    }
    this.rank = Math.max(this.rank, rank);
    if (rank === LEGEND_RANK) this.#scoring.bonusSeconds = LEGEND_SECONDS;
    if (this.links.length > 1) this.#emit({ type: 'voyage.link', length: this.links.length, points: this.points });
  }

  landed(species: Species): void {
    const { points } = this;
    this.#scoring.landed({ ...species, points });
    this.#emit({ type: 'voyage.landed', links: this.links.map(({ id }) => id), points });
    this.#clear();
  }

  escaped(species: Species): void {
    this.#scoring.escaped({ ...species, points: 0 });
    this.#clear();
  }

  #clear(): void {
    this.links = [];
    this.rank = this.steps = 0;
  }
}
