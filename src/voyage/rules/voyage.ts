import { numbersOf } from '../../content/species.js';
import { digest, seal, type Label } from '../../engine/replay/format.js';
import type { Input } from '../../engine/round.js';
import { Crates } from './crates.js';
import type { LandedChain, TideResult, VoyageEvent, VoyageOutcome } from './events.js';
import { offerAfter, tackleOf, type Gear } from './gear.js';
import { VOYAGE_VERSION } from './leg.js';
import { MISSES, placeOf, QUOTAS, type Chart, type PlaceId } from './route.js';
import { Tide } from './tide.js';

export const VOYAGE_FORMAT = 'fv1';

/** All that a voyage carries from one leg to the next, as plain JSON. */
export interface Log {
  readonly startingGear: Gear | undefined;
  /** From the crates. */
  readonly found: readonly Gear[];
  readonly route: readonly TideResult[];
  readonly bestChain: LandedChain;
  readonly legends: readonly string[];
  readonly inputs: string;
}

export const isDaily = (seed: string): boolean => /^daily-/i.test(seed);

/** The daily voyage is the same for everyone, so it takes no starting gear. */
export function newLog(seed: string, gear?: Gear): Log {
  const startingGear = isDaily(seed) ? undefined : gear;
  return { startingGear, found: [], route: [], bestChain: { links: [], points: 0 }, legends: [], inputs: '' };
}

/** What a crate's round says of its own, besides the cast. */
const NOT_FOR_CRATES: readonly string[] = ['catch', 'score', 'target', 'tick'];

/** Twelve tides, with a choice of gear between them. The same chart and inputs give the same voyage anywhere. */
export class Voyage {
  /** What is being played now. */
  leg: Tide | Crates;
  /** Set once the voyage is over. */
  outcome: VoyageOutcome | undefined;

  /** With a log from between two legs, it carries on from there. */
  constructor(
    readonly chart: Chart,
    public log: Log,
    readonly best = 0,
  ) {
    this.leg = this.#nextLeg();
  }

  get over(): boolean {
    return !!this.outcome;
  }

  get score(): number {
    const fishing = this.leg instanceof Tide && !this.over ? this.leg.score : 0;
    return this.log.route.reduce((sum, { score }) => sum + score, fishing);
  }

  get gear(): readonly Gear[] {
    const { startingGear, found } = this.log;
    return startingGear ? [startingGear, ...found] : found;
  }

  get misses(): number {
    return this.log.route.filter(({ stars }) => !stars).length;
  }

  /** The crates float where the last tide was fished. */
  get place(): PlaceId {
    return placeOf(this.log.found.length);
  }

  get label(): Label {
    const { seed, field, own } = this.chart;
    const rules = `${digest(own.map(numbersOf).join())}-${this.log.startingGear ?? 'none'}`;
    return {
      format: VOYAGE_FORMAT,
      version: `${VOYAGE_VERSION}`,
      field: field.id,
      seed: digest(seed.toLowerCase()),
      rules,
    };
  }

  /** Plays 1/60 s, of a tide or of the choice of gear, and returns what happened. Once it is over it does nothing. */
  step(input?: Partial<Input>): VoyageEvent[] {
    const { leg } = this;
    const happened = leg.step(input) as VoyageEvent[];
    if (!happened.length) return happened;
    const events = happened.flatMap((event) => this.#retell(event));
    if (leg.over) events.push(...this.#endLeg());
    return events;
  }

  /** Makes an event of one leg an event of the voyage. */
  #retell(event: VoyageEvent): VoyageEvent | [] {
    if (event.type === 'gameover' || (this.leg instanceof Crates && NOT_FOR_CRATES.includes(event.type))) return [];
    if (event.type === 'score') return { ...event, score: this.score, best: Math.max(this.best, this.score) };
    if (event.type === 'voyage.landed') {
      const { links, points } = event;
      const { id } = this.chart.waters[this.place].legend;
      if (points > this.log.bestChain.points) this.log = { ...this.log, bestChain: { links, points } };
      if (links.at(-1) === id) this.log = { ...this.log, legends: [...this.log.legends, id] };
    }
    return event;
  }

  #endLeg(): VoyageEvent[] {
    const { leg, log } = this;
    const inputs = log.inputs + leg.inputs;
    if (leg instanceof Crates) {
      this.log = { ...log, inputs, found: [...log.found, leg.chosen] };
      this.leg = this.#nextLeg();
      return [{ type: 'voyage.gear', gear: leg.chosen }];
    }
    const { score, stars } = leg.outcome!;
    const { route } = (this.log = { ...log, inputs, route: [...log.route, { score, stars }] });
    const ended: VoyageEvent = { type: 'voyage.tide', score, stars };
    if (this.misses >= MISSES || route.length === QUOTAS.length)
      return [ended, { type: 'voyage.over', ...this.#finish() }];
    this.leg = this.#nextLeg();
    return [ended];
  }

  #nextLeg(): Tide | Crates {
    const { chart, log } = this;
    const tide = log.found.length;
    return log.route.length > tide
      ? new Crates(chart, offerAfter(chart.seed, tide))
      : new Tide(chart, tide, tackleOf(this.gear));
  }

  #finish(): VoyageOutcome {
    const { route, bestChain, legends, inputs } = this.log;
    return (this.outcome = {
      result: this.misses < MISSES ? 'win' : 'lose',
      score: route.reduce((sum, { score }) => sum + score, 0),
      tides: route.length - this.misses,
      route,
      bestChain,
      legends,
      gear: this.gear,
      seed: this.chart.seed,
      field: this.chart.field.id,
      replay: seal(this.label, inputs),
    });
  }
}
